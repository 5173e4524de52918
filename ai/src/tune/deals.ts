import { Random } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";
import type { Both, MatchDeck } from "../match/pairing.ts";
import type { GameRecord } from "../match/record.ts";
import type { Leg, PlayedRound } from "../match/schedule.ts";

/** Decks in groups. A deck meets the others of its group, or itself if it is alone there. */
export type DeckGroups = readonly (readonly MatchDeck[])[];

/** An endless, numbered series of pairings, each of two decks drawn at random. */
export interface Deals {
  decks: DeckGroups;
  agents: Both<AgentSpec>;
  seed: number;
  closedLists?: boolean | undefined;
}

export interface DealOptions {
  /** In each pairing. */
  games: number;
  /** Each deal is played from both sides. */
  swapDecks?: boolean;
  detailed?: boolean;
  /** The share of pairings in which a deck meets itself. */
  mirrors?: number;
}

/** Legs for `count` games, from the pairing numbered `from`. */
export function* legsOf(deals: Deals, from: number, count: number, options: DealOptions): Generator<Leg> {
  const { games, mirrors = 0, ...rules } = options;
  const { agents, closedLists } = deals;
  const entries = deals.decks.flatMap((group) => group.map((deck) => ({ deck, group })));
  for (let index = from, left = count; left > 0; index++, left -= games) {
    const random = new Random(deals.seed, index);
    const { deck, group } = random.pick(entries);
    const others = group.filter((other) => other !== deck);
    const decks: Both<MatchDeck> = [
      deck,
      others.length === 0 || random.fraction() < mirrors ? deck : random.pick(others),
    ];
    const pairing = { ...rules, decks, agents, closedLists, seed: random.next() >>> 0 };
    yield { pairing, from: 0, count: Math.min(games, left) };
  }
}

/** With `match`, these find the game again. */
export interface FailedGame {
  decks: Both<string>;
  seed: number;
  game: number;
  error: string;
}

/** How the games of a run ended. */
export interface Endings {
  games: number;
  draws: number;
  capped: number;
  errors: number;
  /** The first few. */
  failures: FailedGame[];
}

const MAX_FAILURES_KEPT = 20;

export const noEndings = (): Endings => ({ games: 0, draws: 0, capped: 0, errors: 0, failures: [] });

export function countEnding(endings: Endings, { leg: { pairing }, round, games }: PlayedRound): void {
  const { outcome, error = "" } = games[0] as GameRecord;
  endings.games++;
  if (outcome === "draw") endings.draws++;
  if (outcome === "capped") endings.capped++;
  if (outcome !== "error" || ++endings.errors > MAX_FAILURES_KEPT) return;
  const [first, second] = pairing.decks;
  endings.failures.push({ decks: [first.name, second.name], seed: pairing.seed, game: round + 1, error });
}
