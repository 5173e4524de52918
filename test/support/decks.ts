import { readdirSync } from "node:fs";
import { CardLibrary } from "stackwise/engine";
import { loadLibrary } from "../../app/src/cards/load-library.ts";
import { loadDeck } from "../../app/src/decks/load-deck.ts";

export const starterLibrary = new CardLibrary();

export const BUNDLED = ["aggro", "control", "midrange", "ramp", "tempo", "tokens"];

export const mainDecks = (files: string[], library = starterLibrary) =>
  Promise.all(files.map(async (file) => (await loadDeck(file, library)).main));

/** The rest of this file needs the shared material beside the checkout. */
export const SHARED = "../shared";

export const fullLibrary = () => loadLibrary({ cards: `${SHARED}/cards/oracle-cards.jsonl.gz` });

export const deckFiles = (folder: string, pattern = /./) =>
  readdirSync(`${SHARED}/decks/${folder}`)
    .filter((file) => pattern.test(file))
    .map((file) => `${SHARED}/decks/${folder}/${file}`);
