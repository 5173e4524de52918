import type { Interval } from "../match/interval.ts";

/** How many pairs of games A scored 0, ½, 1, 1½ and 2 in. */
export type Pentanomial = [number, number, number, number, number];

const SCORES = [0, 0.25, 0.5, 0.75, 1];
/** Stands in for a count of 0, as in fishtest, so that every outcome stays possible. */
const LEAST_COUNT = 1e-3;
/** Normalised Elo for a lead of one standard deviation of a pair's score. */
const ELO_PER_DEVIATION = 800 / Math.LN10 / Math.SQRT2;

const BISECTIONS = 60;
const REFITS = 20;

const expectation = (chances: readonly number[], value: (outcome: number) => number) =>
  chances.reduce((sum, chance, outcome) => sum + chance * value(outcome), 0);

/** The likeliest distribution, given the observed one, under which `excess` has a mean of 0. */
function constrained(observed: readonly number[], excess: readonly number[]): number[] {
  const tilted = (by: number) => observed.map((chance, outcome) => chance / (1 + by * (excess[outcome] as number)));
  let [low, high] = [-1 / Math.max(...excess), -1 / Math.min(...excess)];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (expectation(tilted(middle), (outcome) => excess[outcome] as number) > 0) low = middle;
    else high = middle;
  }
  return tilted((low + high) / 2);
}

/** The likeliest distribution with this normalised Elo. The constraint is not linear, so it is linearised and refitted. */
function likeliest(observed: readonly number[], elo: number): number[] {
  const lead = elo / ELO_PER_DEVIATION;
  let chances = SCORES.map(() => 1 / SCORES.length);
  for (let refit = 0; refit < REFITS; refit++) {
    const mean = expectation(chances, (outcome) => SCORES[outcome] as number);
    const deviation = Math.sqrt(expectation(chances, (outcome) => ((SCORES[outcome] as number) - mean) ** 2));
    const excess = SCORES.map(
      (score) => score - 0.5 - (lead * deviation * (1 + ((score - mean) / deviation) ** 2)) / 2,
    );
    chances = constrained(observed, excess);
  }
  return chances;
}

/** The generalised log-likelihood ratio of "A leads by `elo1`" over "A leads by `elo0`", in normalised Elo. */
export function logLikelihoodRatio(counts: Pentanomial, [elo0, elo1]: Interval): number {
  const padded = counts.map((count) => count || LEAST_COUNT);
  const pairs = padded.reduce((sum, count) => sum + count);
  const observed = padded.map((count) => count / pairs);
  const [under0, under1] = [likeliest(observed, elo0), likeliest(observed, elo1)];
  return expectation(padded, (outcome) => Math.log((under1[outcome] as number) / (under0[outcome] as number)));
}

/** Wald's bounds: the ratio at which a test with these error rates accepts its first hypothesis, and its second. */
export const ratioBounds = (alpha: number, beta: number): Interval => [
  Math.log(beta / (1 - alpha)),
  Math.log((1 - beta) / alpha),
];

/** A perfect score has no finite Elo. */
const MOST_SCORE = 0.999;

/** Ordinary, logistic Elo. */
export function eloOf(score: number): number {
  const bounded = Math.max(1 - MOST_SCORE, Math.min(MOST_SCORE, score));
  return 400 * Math.log10(bounded / (1 - bounded));
}
