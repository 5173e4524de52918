import type { Answer, NamedMove } from "stackwise/engine";
import type { Both, Side } from "./pairing.ts";

export interface GameDetails {
  /** The names in the kept hand, and those drawn later. */
  drawn: Both<string[]>;
  turnsTaken: Both<number>;
  /** With the deal, these repeat the game exactly. */
  answers: Answer[];
  /** The same by name, which is what a later engine can follow. */
  moves?: NamedMove[] | undefined;
}

/** How one game went. Every pair of values is A's, then B's. */
export interface GameRecord {
  outcome: "won" | "draw" | "capped" | "error";
  winner: Side | null;
  first: Side;
  turns: number;
  spells: number;
  mulligans: Both<number>;
  decisions: Both<number>;
  /** Time spent deciding. */
  ms: Both<number>;
  /** Of every answer, and of the result. */
  hash: number;
  error?: string | undefined;
  /** Why the loser, a bot, forfeited. */
  forfeit?: string | undefined;
  details?: GameDetails | undefined;
}

/** One game, or the games of a best-of-three. */
export type Round = GameRecord[];

export const mixHash = (hash: number, value: number): number =>
  (Math.imul(((hash << 13) | (hash >>> 19)) ^ value, 0x9e3779b1) + 1) | 0;

export function failedGame(first: Side, error: unknown): GameRecord {
  return {
    outcome: "error",
    winner: null,
    first,
    turns: 0,
    spells: 0,
    mulligans: [0, 0],
    decisions: [0, 0],
    ms: [0, 0],
    hash: 0,
    error: error instanceof Error ? (error.stack ?? error.message) : String(error),
  };
}

/** A's wins less B's. */
function leadOfA(round: Round): number {
  return round.reduce((lead, { winner }) => (winner === null ? lead : lead + 1 - 2 * winner), 0);
}

const hasFailed = (round: Round) => round.at(-1)?.outcome === "error";

export function isFinished(round: Round, bestOf = 1): boolean {
  return hasFailed(round) || round.length === bestOf || Math.abs(leadOfA(round)) > bestOf - round.length;
}

/** 1 if A won the round, 0 if B did, and a half if neither. An error is no evidence for either, and has no score. */
export function scoreOf(round: Round): number | null {
  return hasFailed(round) ? null : (Math.sign(leadOfA(round)) + 1) / 2;
}
