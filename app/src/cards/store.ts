import { openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { type CardSource, InputError, keysOf, type SourceCard, sourceOf, type TextCard } from "stackwise/engine";
import { homePath } from "../home.ts";

/**
 * The imported cards, as JSON Lines: a header, then buckets of cards by the hash of a name, so that a look-up parses
 * one short line. It holds rules text, never compiled cards, and so outlives any change to the compiler.
 * A change to this layout or to `nameKey` needs a new version.
 */
const VERSION = 1;
const FORMAT = "stackwise-cards";
const BUCKETS = 1024;
const MAX_HEADER_BYTES = 64 * 1024;

type Span = [offset: number, length: number, checksum: number];

export const storePath = () => homePath("cards.jsonl");

const bucketOf = (key: string) => crc32(key) % BUCKETS;

export function serializeStore(cards: readonly TextCard[]): Buffer {
  const buckets = Array.from({ length: BUCKETS }, () => new Set<TextCard>());
  for (const card of cards) {
    for (const key of keysOf(card.name)) buckets[bucketOf(key)]?.add(card);
  }
  const lines = buckets.map((bucket) => Buffer.from(`${JSON.stringify([...bucket])}\n`));
  let end = 0;
  const spans = lines.map((line): Span => {
    end += line.length;
    return [end - line.length, line.length, crc32(line)];
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify({ format: FORMAT, version: VERSION, spans })}\n`), ...lines]);
}

/** The file stays open, so a process goes on reading the cards that it began with when another swaps in new ones. */
class Store implements CardSource {
  readonly #spans: Span[];
  readonly #bodyStart: number;
  /** Held weakly: a pass over every card parses each bucket once, and keeps none of them afterwards. */
  readonly #parsed = new Map<number, WeakRef<CardSource>>();

  constructor(
    private readonly file: string,
    private readonly descriptor: number,
  ) {
    const head = this.#read(0, MAX_HEADER_BYTES);
    this.#bodyStart = head.indexOf("\n") + 1;
    const header = this.#parse(head.subarray(0, this.#bodyStart)) as {
      format?: unknown;
      version?: unknown;
      spans?: Span[];
    } | null;
    if (header?.format !== FORMAT) this.#refuse("are damaged");
    if (header.version !== VERSION) this.#refuse(`are in version ${header.version} of the format, not ${VERSION}`);
    if (header.spans?.length !== BUCKETS) this.#refuse("are damaged");
    this.#spans = header.spans;
  }

  named(key: string): readonly SourceCard[] {
    const index = bucketOf(key);
    const cards = this.#parsed.get(index)?.deref() ?? sourceOf(this.#bucket(index));
    this.#parsed.set(index, new WeakRef(cards));
    return cards.named(key);
  }

  names(): string[] {
    return [...new Set(this.#spans.flatMap((_, index) => this.#bucket(index).map((card) => card.name)))];
  }

  #bucket(index: number): TextCard[] {
    const [offset, length, checksum] = this.#spans[index] as Span;
    const bytes = this.#read(this.#bodyStart + offset, length);
    if (crc32(bytes) !== checksum) this.#refuse("are damaged");
    return this.#parse(bytes) as TextCard[];
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, length, position));
  }

  #parse(bytes: Buffer): unknown {
    try {
      return JSON.parse(bytes.toString());
    } catch {
      return this.#refuse("are damaged");
    }
  }

  #refuse(fault: string): never {
    const reason = `the imported cards ${fault}. Replace them with \`stackwise cards update\` or \`stackwise cards import\``;
    throw new InputError("damaged-store", reason, { file: this.file });
  }
}

/** The imported cards, if there are any. */
export function openStore(file = storePath()): CardSource | undefined {
  try {
    return new Store(file, openSync(file, "r"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
