import { type Interval, Z_95 } from "./interval.ts";

/** Player `a` took `score` of its games against `b`, which are worth `count` independent ones. */
export interface Meeting {
  a: number;
  b: number;
  score: number;
  count: number;
}

const ELO_PER_LOGIT = 400 / Math.LN10;
/** A weak normal prior (a deviation of about 700 Elo), so that a deck that never loses has a finite rating. */
const PRIOR_PRECISION = 1 / 16;
const MAX_STEPS = 100;

type Matrix = Float64Array[];

const at = (values: ArrayLike<number>, index: number) => values[index] as number;
const rowOf = (matrix: Matrix, index: number) => matrix[index] as Float64Array;
const sum = (values: Float64Array) => values.reduce((total, value) => total + value, 0);

function bump(values: Float64Array, index: number, amount: number): void {
  values[index] = at(values, index) + amount;
}

/** Gauss-Jordan, in place. The matrix is positive definite, and so needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  for (const [k, pivotRow] of matrix.entries()) {
    const pivot = at(pivotRow, k);
    pivotRow[k] = 1;
    pivotRow.set(pivotRow.map((value) => value / pivot));
    for (const row of matrix.filter((other) => other !== pivotRow)) {
      const factor = at(row, k);
      row[k] = 0;
      for (let column = 0; column < row.length; column++) bump(row, column, -factor * at(pivotRow, column));
    }
  }
  return matrix;
}

/** The gradient of the log posterior, and the inverse of its curvature. */
function slopeAt(strengths: Float64Array, meetings: readonly Meeting[]) {
  const gradient = strengths.map((strength) => -PRIOR_PRECISION * strength);
  const curvature = Array.from(strengths, (_, i) => strengths.map((_, j) => (i === j ? PRIOR_PRECISION : 0)));
  for (const { a, b, score, count } of meetings) {
    const expected = 1 / (1 + Math.exp(at(strengths, b) - at(strengths, a)));
    const weight = count * expected * (1 - expected);
    for (const [own, other, sign] of [[a, b, 1] as const, [b, a, -1] as const]) {
      bump(gradient, own, sign * count * (score - expected));
      bump(rowOf(curvature, own), own, weight);
      bump(rowOf(curvature, own), other, -weight);
    }
  }
  return { gradient, covariance: invert(curvature) };
}

/** Bradley-Terry strengths on the Elo scale, by Newton's method. Each is measured from the mean of all, which is 0. */
export function rate(players: number, meetings: readonly Meeting[]): { elo: number; interval: Interval }[] {
  const strengths = new Float64Array(players);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { gradient, covariance } = slopeAt(strengths, meetings);
    const step = covariance.map((row) => sum(row.map((value, j) => value * at(gradient, j))));
    const longest = Math.max(...step.map(Math.abs));
    // A full step can overshoot where a matchup is one-sided.
    for (const [i, length] of step.entries()) bump(strengths, i, length / Math.max(longest, 1));
    if (longest < 1e-9) break;
  }
  // Only the prior fixes the mean, so its doubt is taken out of each rating's.
  const doubtOfMean = 1 / (PRIOR_PRECISION * players);
  return slopeAt(strengths, meetings).covariance.map((row, i) => {
    const elo = ELO_PER_LOGIT * at(strengths, i);
    const reach = ELO_PER_LOGIT * Z_95 * Math.sqrt(at(row, i) - doubtOfMean);
    return { elo, interval: [elo - reach, elo + reach] };
  });
}
