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

export interface Runner {
  readonly index: number;
  readonly prior: number;
  readonly handicap: number;
  /** One for each round. */
  readonly results: number[];
  margin: number;
}

/** Where results are the same in every world, the policy still breaks the tie. */
const LEAST_ERROR = 0.0005;

/** The margin of a runner that there was no time for: behind any that was tried. */
const UNTRIED = -2;

const ROUNDS_BETWEEN_CUTS = 4;

/** Twins must have agreed on this many different results, since in a lost game any two agree on one. */
const TWIN_RESULTS = 4;

/** A gain in the chance of winning that is not worth more simulations. */
const NEGLIGIBLE = 0.002;

/** A pair's own spread is blended with the field's, as if that had been seen for this many rounds. */
const PRIOR_ROUNDS = 4;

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
    this.running = candidates.map(({ prior, handicap }, index) => ({ index, prior, handicap, results: [], margin: 0 }));
    this.parameters = parameters;
    this.phases = Math.ceil(Math.log2(candidates.length));
  }

  /** Takes the runners' results, and how much of the budget is now spent, from 0 to 1. Any that has none drops out. */
  addRound(results: readonly number[], spent: number): void {
    for (const runner of this.running.splice(results.length)) this.dropped.push({ ...runner, margin: UNTRIED });
    for (const [index, runner] of this.running.entries()) runner.results.push(results[index] as number);
    const endsPhase = this.phase < this.phases && spent >= this.phase / this.phases;
    if (++this.rounds % ROUNDS_BETWEEN_CUTS !== 0 && !endsPhase) return;
    const error = this.rank();
    const isEarly = this.rounds < ROUNDS_BETWEEN_CUTS || spent < GRACE;
    const room = endsPhase ? 2 ** (this.phases - this.phase++) : this.running.length;
    const distinct = this.running.filter((runner, place) => !this.hasTwinBefore(runner, place));
    const kept = distinct.filter((runner, place) => isEarly || place === 0 || this.mightLead(runner, error));
    const running = kept.slice(0, room);
    this.dropped.unshift(...this.running.filter((runner) => !running.includes(runner)));
    this.running = running;
  }

  /** The same moves in another order come to the same in every world, and only one of them need go on. */
  private hasTwinBefore({ results }: Runner, place: number): boolean {
    const isTwin = (other: Runner) => results.every((result, round) => result === other.results[round]);
    return this.running.slice(0, place).some(isTwin) && new Set(results).size >= TWIN_RESULTS;
  }

  /** Whether a runner could still prove better than the leader by enough to matter. */
  private mightLead({ results, margin }: Runner, usualError: number): boolean {
    const leading = (this.running[0] as Runner).results;
    const lead = mean(leading) - mean(results);
    const squares = results.reduce((sum, result, round) => sum + ((leading[round] as number) - result - lead) ** 2, 0);
    const { rounds } = this;
    const error = Math.sqrt((squares / rounds + PRIOR_ROUNDS * usualError ** 2) / (rounds - 1 + PRIOR_ROUNDS));
    return margin + this.parameters.dropMargin * error > NEGLIGIBLE;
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
      runner.margin =
        mean(runner.results) - runner.handicap + (this.parameters.trustInPolicy * error * runner.prior) / topPrior;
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
