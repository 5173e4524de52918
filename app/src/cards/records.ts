import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { JSONParser } from "@streamparser/json";
import { InputError, type InputLocation, locating, parseJson } from "stackwise/engine";

/** One item of a card file: a JSON value, or the lines of a card in plain text. */
export type CardRecord = { location: InputLocation } & ({ value: unknown } | { lines: string[] });

type Bytes = AsyncIterable<Uint8Array>;

const HEAD_BYTES = 1024;
/** No card comes near this, so a file that is not cards is refused before it fills the memory. */
const MAX_RECORD_BYTES = 8 * 2 ** 20;

const tooLong = (location?: InputLocation) =>
  new InputError("too-large", "one entry is larger than 8 MB: this is not a card file", location);

/** The first bytes, and then all of them again. */
async function peek(bytes: Bytes): Promise<[head: Buffer, whole: Bytes]> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole() {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, whole()];
}

async function* gunzipped(bytes: Bytes): Bytes {
  try {
    // A failure reaches the reader through the last stream, so the callback has nothing to do.
    yield* pipeline(Readable.from(bytes), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith("Z_")
      ? new InputError("invalid-gzip", `damaged or incomplete gzip data: ${message}`)
      : error;
  }
}

async function* numberedLines(bytes: Bytes): AsyncGenerator<[text: string, line: number]> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let line = 0;
  for await (const chunk of bytes) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const text of lines) yield [text.trim(), ++line];
    if (unfinished.length > MAX_RECORD_BYTES) throw tooLong({ line: line + 1 });
  }
  yield [unfinished.trim(), line + 1];
}

async function* jsonLines(bytes: Bytes): AsyncGenerator<CardRecord> {
  for await (const [text, line] of numberedLines(bytes)) {
    if (text) yield { location: { line }, value: locating({ line }, () => parseJson(text)) };
  }
}

async function* paragraphs(bytes: Bytes): AsyncGenerator<CardRecord> {
  let lines: string[] = [];
  let location = { line: 1 };
  for await (const [text, line] of numberedLines(bytes)) {
    if (lines.length === 0) location = { line };
    if (lines.length > 50)
      throw new InputError("invalid-card", "this is not a card: it has more than 50 lines", location);
    if (text) lines.push(text);
    else if (lines.length > 0) {
      yield { location, lines };
      lines = [];
    }
  }
  if (lines.length > 0) yield { location, lines };
}

/** The values at `selector` in one large document, which is never whole in memory. */
async function* jsonValues(bytes: Bytes, selector: string): AsyncGenerator<CardRecord> {
  const parser = new JSONParser({ paths: [selector], keepStack: false, separator: "" });
  const ready: CardRecord[] = [];
  let last: string | undefined;
  let pendingBytes = 0;
  parser.onValue = ({ value, key }) => {
    last = typeof key === "number" ? `[${key}]` : key;
    pendingBytes = 0;
    ready.push({ location: { path: last }, value });
  };
  const parsing = (step: () => void) => {
    try {
      step();
    } catch (error) {
      throw new InputError(
        "invalid-json",
        `not valid JSON${last ? ` after entry ${last}` : ""}: ${(error as Error).message}`,
      );
    }
  };
  for await (const chunk of bytes) {
    if (pendingBytes > MAX_RECORD_BYTES) throw tooLong();
    pendingBytes += chunk.length;
    parsing(() => parser.write(chunk));
    yield* ready.splice(0);
  }
  if (!parser.isEnded) parsing(() => parser.end());
  yield* ready;
}

/** Splits a card file into its items as it streams in. Its first bytes tell the layout, whatever it is called. */
export async function cardRecords(input: Bytes): Promise<AsyncIterable<CardRecord>> {
  let [head, bytes] = await peek(input);
  if (head[0] === 0x1f && head[1] === 0x8b) [head, bytes] = await peek(gunzipped(bytes));
  if (head.includes(0)) throw new InputError("not-text", "not a card file: expected UTF-8 text, gzipped or not");
  const start = new TextDecoder().decode(head.subarray(0, HEAD_BYTES)).trimStart();
  if (start.startsWith("[")) return jsonValues(bytes, "$.*");
  if (/^\{\s*("meta"|"data"|"object"\s*:\s*"list")/.test(start)) return jsonValues(bytes, "$.data.*");
  if (/^\{(.*[,[{])?[ \t]*\r?\n/.test(start) || /^\{\s*\n/.test(start)) return jsonValues(bytes, "$");
  return start.startsWith("{") ? jsonLines(bytes) : paragraphs(bytes);
}
