import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { type CardLibrary, type Deck, InputError } from "stackwise/engine";
import { printError } from "../cli/output.ts";
import { bundledDeck } from "../decks/bundled.ts";
import { deckFile, loadDeck } from "../decks/load-deck.ts";

const DECK_FILE = /^[^.].*\.(txt|dek|dck|dec|mwdeck|cod|o8d|csv)$/i;

/** A deck, and the file or bundled name that it came from. */
export interface Entrant extends Deck {
  source: string;
}

function isFolder(source: string): boolean {
  return statSync(source, { throwIfNoEntry: false })?.isDirectory() === true;
}

function deckFilesIn(folder: string): string[] {
  const files = readdirSync(folder)
    .filter((entry) => DECK_FILE.test(entry))
    .sort()
    .map((entry) => join(folder, entry))
    .filter((file) => !isFolder(file));
  if (files.length > 0) return files;
  if (bundledDeck(folder)) return [folder];
  throw new InputError("unknown-deck", "the folder holds no deck files", { file: folder });
}

/** The decks of one run. A file is read once however often it is named, and no two decks share a name. */
export class Entrants {
  private readonly byPath = new Map<string, Entrant>();

  constructor(private readonly library: CardLibrary) {}

  get all(): Entrant[] {
    return [...this.byPath.values()];
  }

  async load(source: string): Promise<Entrant> {
    const path = resolve(deckFile(source));
    const known = this.byPath.get(path);
    if (known) return known;
    const deck = { ...(await loadDeck(source, this.library)), source };
    const isFree = (name: string) => this.all.every((other) => other.name !== name);
    deck.name = [deck.name, parse(source).name, source].find(isFree) ?? path;
    this.byPath.set(path, deck);
    return deck;
  }

  /** Decks and folders of decks, each deck once. Every deck that cannot be played is named, and not only the first. */
  async loadAll(sources: readonly string[], skipUnplayable = false): Promise<Entrant[]> {
    const decks = new Set<Entrant>();
    const refusals: InputError[] = [];
    for (const source of sources.flatMap((each) => (isFolder(each) ? deckFilesIn(each) : each))) {
      try {
        decks.add(await this.load(source));
      } catch (error) {
        if (!(error instanceof InputError) || error.code === "unknown-deck") throw error;
        refusals.push(error);
      }
    }
    const [first, ...others] = refusals;
    if (first && !skipUnplayable) {
      const reasons = [first.reason, ...others.map(({ message }) => message)];
      throw new InputError(first.code, `${reasons.join("\n")}\n--skip-unplayable plays the other decks.`, first);
    }
    for (const { message } of refusals) printError(`skipped ${message}`);
    return [...decks];
  }
}
