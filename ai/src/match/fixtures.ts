import { CardLibrary, type Deck, resolveDeck } from "stackwise/engine";
import { parseAgent } from "../agent-spec.ts";
import type { Pairing } from "./pairing.ts";

/** Small decks and a pairing of them, for tests. */

const library = new CardLibrary();

export function deckOf(name: string, counts: Record<string, number>): Deck {
  return resolveDeck({ name, main: Object.entries(counts).map(([card, count]) => ({ name: card, count })) }, library);
}

export const RED = deckOf("red", { Mountain: 16, "Raging Goblin": 12, Shock: 12 });
export const GREEN = deckOf("green", { Forest: 16, "Llanowar Elves": 16, "Leatherback Baloth": 8 });
export const LANDS = deckOf("lands", { Island: 60 });
export const RANDOM = parseAgent("random");
export const PAIRING: Pairing = { decks: [RED, GREEN], agents: [RANDOM, RANDOM], seed: 5 };
