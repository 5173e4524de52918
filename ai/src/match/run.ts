import { Pool } from "../pool/pool.ts";
import { type Executor, poolExecutor } from "./executor.ts";
import type { Pairing } from "./pairing.ts";
import type { Round } from "./record.ts";
import { type Leg, playLegs } from "./schedule.ts";
import { Tally, type Totals } from "./tally.ts";

/** The work of a match, a tournament or a comparison: as many rounds of each pairing, one pairing after another. */
export interface Run {
  pairings: Pairing[];
  rounds: number;
  /** Stops once the interval of the score reaches no further than this from its middle. For one pairing only. */
  margin?: number | undefined;
}

/** Where a round stands in its run. Both count from 0. */
export interface Place {
  pairing: number;
  round: number;
}

export interface RunRound extends Place {
  games: Round;
}

/** Games are numbered from 1 through the run. Every best-of-three has three numbers, even if it needs only two. */
export function gameNumber({ pairings, rounds }: Run, { pairing, round }: Place, part = 0): number {
  return (pairing * rounds + round) * (pairings[0]?.bestOf ?? 1) + part + 1;
}

export function placeOf({ pairings, rounds }: Run, game: number): Place & { part: number } {
  const bestOf = pairings[0]?.bestOf ?? 1;
  const index = Math.floor((game - 1) / bestOf);
  return { pairing: Math.floor(index / rounds), round: index % rounds, part: (game - 1) % bestOf };
}

/** Gathers something more from a run's rounds, which it is given in order. */
export interface RoundReader {
  add(played: RunRound): void;
}

export interface Failure {
  game: number;
  error: string;
}

/** The games that bots forfeited, A's and B's, with the reasons for the first few. */
export interface Forfeits {
  games: [number, number];
  reasons: { game: number; side: number; reason: string }[];
}

const MAX_FAILURES_KEPT = 20;
/** An interval of fewer rounds is too rough to stop on. */
const ROUNDS_BEFORE_STOPPING = 20;

/** The results of a run so far. */
export class Standings {
  readonly overall: Tally;
  readonly byPairing: Tally[];
  /** The first few games that ended in an error. */
  readonly failures: Failure[] = [];
  forfeits: Forfeits | undefined;
  /** Spent playing in this process, and so not on rounds read back from an earlier one. */
  seconds = 0;

  constructor(
    readonly run: Run,
    private readonly readers: readonly RoundReader[] = [],
  ) {
    this.overall = new Tally(run.pairings[0]?.bestOf);
    this.byPairing = run.pairings.map(({ bestOf }) => new Tally(bestOf));
  }

  add(played: RunRound): void {
    const { games } = played;
    this.overall.add(games);
    this.byPairing[played.pairing]?.add(games);
    for (const reader of this.readers) reader.add(played);
    for (const [part, { forfeit: reason, winner }] of games.entries()) {
      if (reason === undefined) continue;
      const side = winner === 0 ? 1 : 0;
      this.forfeits ??= { games: [0, 0], reasons: [] };
      this.forfeits.games[side]++;
      if (this.forfeits.reasons.length < MAX_FAILURES_KEPT)
        this.forfeits.reasons.push({ game: gameNumber(this.run, played, part), side, reason });
    }
    const error = games.at(-1)?.error;
    if (error !== undefined && this.failures.length < MAX_FAILURES_KEPT)
      this.failures.push({ game: gameNumber(this.run, played, games.length - 1), error });
  }

  /** Asked only between pairs, so that neither side has gone first more often. */
  get isNarrowEnough(): boolean {
    const { rounds, score } = this.overall;
    if (this.run.margin === undefined || rounds < ROUNDS_BEFORE_STOPPING || rounds % 2 === 1) return false;
    const [low, high] = score.interval;
    return (high - low) / 2 <= this.run.margin;
  }

  summary(): RunSummary {
    const { seconds, failures, forfeits } = this;
    return { ...this.overall.totals(), seconds, failures, ...(forfeits && { forfeits }) };
  }
}

export interface RunSummary extends Totals {
  seconds: number;
  failures: Failure[];
  forfeits?: Forfeits;
}

export interface RunOptions {
  /** How many threads to start. By default, one for each core. */
  workers?: number | undefined;
  /** Where to play instead. It is left open. */
  executor?: Executor | undefined;
  /** Sees the rounds in order, as they join the standings. */
  onRounds?(rounds: RunRound[], standings: Standings): void | Promise<void>;
}

function remainingLegs({ run, byPairing }: Standings): (Leg & { index: number })[] {
  return run.pairings.flatMap((pairing, index) => {
    const from = byPairing[index]?.rounds ?? 0;
    return from < run.rounds ? [{ pairing, from, count: run.rounds - from, index }] : [];
  });
}

/** Plays the rounds that the standings lack, and adds them. */
export async function completeRun(standings: Standings, options: RunOptions = {}): Promise<Standings> {
  const legs = remainingLegs(standings);
  if (legs.length === 0 || standings.isNarrowEnough) return standings;
  const started = performance.now();
  const executor = options.executor ?? poolExecutor(new Pool({ workers: options.workers }));
  try {
    for await (const batch of playLegs(executor, legs)) {
      const added: RunRound[] = [];
      for (const { leg, round, games } of batch) {
        const played = { pairing: leg.index, round, games };
        standings.add(played);
        added.push(played);
        if (standings.isNarrowEnough) break;
      }
      standings.seconds = (performance.now() - started) / 1000;
      await options.onRounds?.(added, standings);
      if (standings.isNarrowEnough) break;
    }
  } finally {
    if (!options.executor) await executor.close();
  }
  return standings;
}

export interface Match extends Pairing {
  /** With `bestOf: 3`, how many matches. */
  games: number;
  margin?: number | undefined;
}

/** What `stackwise match` does. */
export async function playMatch({ games, margin, ...pairing }: Match, options?: RunOptions): Promise<RunSummary> {
  return (await completeRun(new Standings({ pairings: [pairing], rounds: games, margin }), options)).summary();
}
