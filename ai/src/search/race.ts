import type { Candidate } from "./candidates.ts";
import type { SearchParameters } from "./parameters.ts";

/** What the search found out about one candidate. */
export interface Standing {
  /** Its place among the candidates that were searched. */
  readonly index: number;
  readonly visits: number;
  readonly mean: number;
  /** What it was ranked by, as a margin over the best when it dropped out: 0 for the winner. */
  readonly margin: number;
}

interface Runner {
  readonly index: number;
  readonly prior: number;
  readonly results: number[];
  margin: number;
}

/** Where results are the same in every world, the policy still breaks the tie. */
const LEAST_ERROR = 0.0005;

const ROUNDS_BETWEEN_CUTS = 8;

/** The tree needs time to find the line behind a candidate, so none is dropped early before this much is spent. */
const GRACE = 0.15;

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/**
 * Sequential halving at the root. In each round every candidate still running meets the same world, so that luck
 * cancels out of the comparison.
 */
export class Race {
  running: Runner[];
  private readonly dropped: Runner[] = [];
  private readonly parameters: SearchParameters;
  private readonly phases: number;
  private phase = 1;
  private rounds = 0;

  constructor(candidates: readonly Candidate[], parameters: SearchParameters) {
    this.running = candidates.map(({ prior }, index) => ({ index, prior, results: [], margin: 0 }));
    this.parameters = parameters;
    this.phases = Math.ceil(Math.log2(candidates.length));
  }

  /** Takes one result for each runner, and how much of the budget is now spent, from 0 to 1. */
  addRound(results: readonly number[], spent: number): void {
    for (const [index, runner] of this.running.entries()) runner.results.push(results[index] as number);
    const endsPhase = this.phase < this.phases && spent >= this.phase / this.phases;
    if (++this.rounds % ROUNDS_BETWEEN_CUTS !== 0 && !endsPhase) return;
    const error = this.rank();
    const isEarly = this.rounds < ROUNDS_BETWEEN_CUTS || spent < GRACE;
    const close = this.running.filter(({ margin }) => isEarly || margin >= -this.parameters.dropMargin * error).length;
    const keep = endsPhase ? Math.min(close, 2 ** (this.phases - this.phase++)) : close;
    this.dropped.unshift(...this.running.splice(keep));
  }

  /** Best first. */
  standings(): Standing[] {
    this.rank();
    return [...this.running, ...this.dropped].map(({ index, results, margin }) => ({
      index,
      visits: results.length,
      mean: mean(results),
      margin,
    }));
  }

  /** Sorts the runners, and returns the standard error of a difference between two of them. */
  private rank(): number {
    const error = Math.max(LEAST_ERROR, this.errorOfDifference());
    const topPrior = Math.max(...this.running.map(({ prior }) => prior));
    for (const runner of this.running)
      runner.margin = mean(runner.results) + (this.parameters.trustInPolicy * error * runner.prior) / topPrior;
    this.running.sort((a, b) => b.margin - a.margin || a.index - b.index);
    const best = this.running[0]?.margin ?? 0;
    for (const runner of this.running) runner.margin -= best;
    return error;
  }

  /** From the spread that is left once each world's and each candidate's own level is taken out. */
  private errorOfDifference(): number {
    const { running, rounds } = this;
    if (running.length < 2) return 0;
    if (rounds < 2) return 0.1;
    const levels = running.map(({ results }) => mean(results));
    const overall = mean(levels);
    let squares = 0;
    for (let round = 0; round < rounds; round++) {
      let world = 0;
      for (const { results } of running) world += (results[round] as number) / running.length;
      for (const [index, { results }] of running.entries())
        squares += ((results[round] as number) - world - (levels[index] as number) + overall) ** 2;
    }
    return Math.sqrt((2 * squares) / ((running.length - 1) * (rounds - 1)) / rounds);
  }
}
