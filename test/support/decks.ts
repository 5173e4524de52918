import { readdirSync } from "node:fs";
import { CardLibrary, type Random } from "stackwise/engine";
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

const LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

/** Makes any colour, so that a pile of unrelated cards gets cast. */
const PRISM = {
  name: "Prism Field",
  types: ["land"],
  abilities: [
    {
      kind: "activated",
      cost: { tap: true },
      effects: [{ kind: "addMana", options: ["{W}", "{U}", "{B}", "{R}", "{G}", "{C}"] }],
    },
  ],
};

export const LAND_BASE = [...new Array(19).fill(PRISM), ...LANDS.map((name) => starterLibrary.get(name))];

/** Two each of fifteen supported cards, with lands. */
export function randomPile(library: CardLibrary, names: string[], random: Random) {
  const pile = [...LAND_BASE];
  while (pile.length < LAND_BASE.length + 30) {
    const found = library.lookup(random.pick(names));
    if (found.status === "supported") pile.push(found.card, found.card);
  }
  return pile;
}
