import type { Plan, RankedAnswer } from "../policy/index.ts";
import type { Weights } from "../weights.ts";

/** A spell with its modes, X and targets is one candidate. */
export interface Candidate extends Plan {
  /** The policy's probability that it is best. */
  readonly prior: number;
}

/** Even the policy's last candidate gets a look. */
const LEAST_PRIOR = 0.02;

export function withPriors(ranked: readonly RankedAnswer[], { search }: Weights): Candidate[] {
  const best = ranked[0]?.score ?? 0;
  const odds = ranked.map(({ score }) => LEAST_PRIOR + Math.exp((score - best) / search.temperature));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return ranked.map(({ answer, followUps }, index) => ({ answer, followUps, prior: (odds[index] as number) / total }));
}
