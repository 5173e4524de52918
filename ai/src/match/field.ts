import { type CardDefinition, InputError, Random } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";
import { type Both, both, type MatchDeck, otherSide, type Pairing } from "./pairing.ts";

/** What all the pairings of a tournament or a comparison share. */
export interface FieldRules<Deck extends MatchDeck = MatchDeck>
  extends Pick<Pairing, "seed" | "bestOf" | "closedLists" | "detailed"> {
  /** Plays every deck. */
  agent: AgentSpec;
  /** For each pairing. With `bestOf: 3`, how many matches. */
  games: number;
  /** The main deck that `deck` plays against `opponent` after the first game, if it has a plan. */
  sideboard?(deck: Deck, opponent: Deck): CardDefinition[] | undefined;
}

/** The decks as they meet, each with its plan against the other. */
export function boardedDecks<Deck extends MatchDeck>(
  decks: Both<Deck>,
  sideboard: FieldRules<Deck>["sideboard"],
): Both<MatchDeck> {
  return both((side) => {
    const { name, main } = decks[side];
    return { name, main, boarded: sideboard?.(decks[side], decks[otherSide(side)]) };
  });
}

/** Pairings of different `draw` are dealt unrelated games: else one deck's lucky shuffles would count against every opponent. */
export function pairingOf<Deck extends MatchDeck>(decks: Both<Deck>, rules: FieldRules<Deck>, draw: number): Pairing {
  const { agent, bestOf, closedLists, detailed } = rules;
  const seed = new Random(rules.seed, draw).next() >>> 0;
  return { decks: boardedDecks(decks, rules.sideboard), agents: [agent, agent], seed, bestOf, closedLists, detailed };
}

/** Results name their decks, so two decks cannot share a name. */
export function refuseRepeatedNames(decks: readonly MatchDeck[]): void {
  const names = decks.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new InputError("invalid-decks", `two decks are named "${repeated}"`);
}
