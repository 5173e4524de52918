import { statSync } from "node:fs";
import { parse } from "node:path";
import { type CardLibrary, type Deck, type DeckList, InputError, locating, resolveDeck } from "stackwise/engine";
import { fileLabel, readText, STANDARD_INPUT } from "../files.ts";
import { bundledDeck, bundledNames } from "./bundled.ts";
import { parseDeckList } from "./parse-deck.ts";

const MAX_DECK_MEGABYTES = 1;

/** A file comes before a bundled deck of the same name; a folder does not. */
export function deckFile(deck: string): string {
  const stats = statSync(deck, { throwIfNoEntry: false });
  if (deck === STANDARD_INPUT || (stats && !stats.isDirectory())) return deck;
  const file = bundledDeck(deck)?.file;
  if (file) return file;
  const names = bundledNames().join(", ");
  throw new InputError(
    "unknown-deck",
    `${stats ? "a folder, not a deck file" : "no such file"}. The bundled decks are ${names}`,
    { file: deck },
  );
}

/** Reads a file, a bundled deck by its name, or standard input for `-`. A list with no name takes the file's. */
export async function readDeckList(deck: string, library: CardLibrary): Promise<DeckList> {
  const file = deckFile(deck);
  const text = await readText(file, MAX_DECK_MEGABYTES);
  const list = locating({ file: fileLabel(file) }, () => parseDeckList(text, library));
  return { ...list, name: list.name ?? parse(fileLabel(file)).name };
}

/** A deck that is ready to play, or an `InputError` that names the file, the line and the card. */
export async function loadDeck(deck: string, library: CardLibrary): Promise<Deck> {
  const list = await readDeckList(deck, library);
  return locating({ file: fileLabel(deck) }, () => resolveDeck(list, library));
}
