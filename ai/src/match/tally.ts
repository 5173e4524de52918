import { type Interval, PairedScore } from "./interval.ts";
import { type Both, both } from "./pairing.ts";
import { type GameRecord, mixHash, type Round, scoreOf } from "./record.ts";

/** Every pair of values is A's, then B's. */
export interface Totals {
  games: number;
  wins: Both<number>;
  draws: number;
  capped: number;
  errors: number;
  /** A's share of the rounds. A draw or a capped game is a half, and a round with an error is left out. */
  score: number;
  interval: Interval;
  /** Best-of-three only. */
  matches?: { played: number; wins: Both<number>; draws: number };
  /** Games in which each side went first, and how many of those it won. */
  onThePlay: Both<{ games: number; wins: number }>;
  turns: number;
  spells: number;
  mulligans: Both<number>;
  msPerDecision: Both<number>;
  /** A hash of every move, in order. */
  signature: string;
}

const hex = (hash: number) => (hash >>> 0).toString(16).padStart(8, "0");

/** Adds up rounds, which must come in order. */
export class Tally {
  readonly score = new PairedScore();
  rounds = 0;
  private readonly counts = { games: 0, won: 0, draw: 0, capped: 0, error: 0, turns: 0, spells: 0 };
  private readonly sides = both(() => ({
    wins: 0,
    rounds: 0,
    first: 0,
    firstWins: 0,
    mulligans: 0,
    decisions: 0,
    ms: 0,
  }));
  private readonly hashes: Both<number> = [0, 0];

  constructor(private readonly bestOf = 1) {}

  add(round: Round): void {
    for (const game of round) this.addGame(game);
    const score = scoreOf(round);
    if (score !== null) this.score.add(this.rounds >> 1, score);
    if (score === 0 || score === 1) this.sides[score === 1 ? 0 : 1].rounds++;
    this.rounds++;
  }

  private addGame({ outcome, winner, first, turns, spells, mulligans, decisions, ms, hash }: GameRecord): void {
    const { counts, sides, hashes } = this;
    counts.games++;
    counts[outcome]++;
    counts.turns += turns;
    counts.spells += spells;
    if (winner !== null) sides[winner].wins++;
    if (outcome !== "error") sides[first].first++;
    if (winner === first) sides[first].firstWins++;
    for (const side of [0, 1] as const) {
      sides[side].mulligans += mulligans[side];
      sides[side].decisions += decisions[side];
      sides[side].ms += ms[side];
    }
    hashes[0] = mixHash(hashes[0], hash);
    hashes[1] = mixHash(hashes[1], hashes[0]);
  }

  totals(): Totals {
    const { counts, sides, score } = this;
    const wins = both((side) => sides[side].rounds);
    return {
      games: counts.games,
      wins: both((side) => sides[side].wins),
      draws: counts.draw,
      capped: counts.capped,
      errors: counts.error,
      score: score.mean,
      interval: score.interval,
      ...(this.bestOf > 1 && { matches: { played: this.rounds, wins, draws: score.count - wins[0] - wins[1] } }),
      onThePlay: both((side) => ({ games: sides[side].first, wins: sides[side].firstWins })),
      turns: counts.turns,
      spells: counts.spells,
      mulligans: both((side) => sides[side].mulligans),
      msPerDecision: both((side) => sides[side].ms / Math.max(sides[side].decisions, 1)),
      signature: this.hashes.map(hex).join(""),
    };
  }
}
