import type { Plan, RankedAnswer } from "../policy/index.ts";
import type { Weights } from "../weights.ts";

/** A spell with its modes, X and targets is one candidate. */
export interface Candidate extends Plan {
  /** The policy's probability that it is best. */
  readonly prior: number;
  /** What the policy's opinion takes off its chance of winning, however many simulations there are. */
  readonly handicap: number;
  readonly defers?: boolean | undefined;
  /** A pass after which the seat keeps its cards and its mana for the rest of the turn. */
  readonly holds?: boolean;
}

/** Even the policy's last candidate gets a look. */
const LEAST_PRIOR = 0.02;
/** Near ties go to the policy, whose moves have reasons that a player can see. */
const LEAST_GAP = 0.5;
/** Further behind than this many points, a candidate may only be one that the policy does not understand. */
const WIDEST_GAP = 6;
/** Simulations flatter acting too early, as their own player would misuse the card later. */
const IDLE_HANDICAP = 0.1;
/** A move that looks absurd must gain more than luck could lend it. */
const HARM_HANDICAP = 0.04;

export function withPriors(ranked: readonly RankedAnswer[], { search }: Weights): Candidate[] {
  const best = ranked[0]?.score ?? 0;
  const odds = ranked.map(({ score }) => LEAST_PRIOR + Math.exp((score - best) / search.temperature));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const handicapOf = ({ score, isIdle, isHarmful }: RankedAnswer) =>
    isIdle
      ? IDLE_HANDICAP
      : search.pointWorth * Math.min(WIDEST_GAP, LEAST_GAP + best - score) + (isHarmful ? HARM_HANDICAP : 0);
  return ranked.map((each, index) => ({
    answer: each.answer,
    followUps: each.followUps,
    sequel: each.sequel,
    defers: each.defers,
    prior: (odds[index] as number) / total,
    handicap: index === 0 && !each.isIdle ? 0 : handicapOf(each),
  }));
}
