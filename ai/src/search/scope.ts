import type { Budget } from "../agent-spec.ts";
import type { SearchParameters } from "./parameters.ts";

/** How wide, how far and how closely a search looks. All of it grows with the budget. */
export interface Scope {
  /** How many candidates the budget can tell apart. */
  readonly width: number;
  /** How many turns each player takes in a simulation, after the present one. More say more, but are noisier. */
  readonly laps: number;
  /** How many of those turns `greedy` plays, the present one included. It errs less than `playout`, and is slower. */
  readonly carefulTurns: number;
  /** How many lines through this turn are tried for a win. */
  readonly winTrials: number;
}

/** A clock is worth about this many simulations a millisecond, where a budget must be sized before it is spent. */
const SIMULATIONS_PER_MS = 2;

const simulationsIn = (budget: Budget): number => ("ms" in budget ? budget.ms * SIMULATIONS_PER_MS : budget.sims);

/** The budget for which the parameters are given, and what each doubling of it adds. */
const USUAL_SIMULATIONS = 100;
const PER_DOUBLING = { laps: 0.45, carefulTurns: 0.9, width: 2 ** 0.2 };

const WIN_TRIALS = { least: 12, most: 400 };

export function scopeOf(budget: Budget, { rootWidth, laps, carefulTurns }: SearchParameters): Scope {
  const simulations = simulationsIn(budget);
  const doublings = Math.log2(simulations / USUAL_SIMULATIONS);
  return {
    width: Math.max(2, Math.round(rootWidth * PER_DOUBLING.width ** doublings)),
    laps: Math.max(1, Math.round(laps + PER_DOUBLING.laps * doublings)),
    carefulTurns: Math.max(1, Math.round(carefulTurns + PER_DOUBLING.carefulTurns * doublings)),
    winTrials: Math.min(WIN_TRIALS.most, WIN_TRIALS.least + simulations),
  };
}
