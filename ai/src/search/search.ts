import { type Decision, type Game, Random, type Situation } from "stackwise/engine";
import type { Budget } from "../agent-spec.ts";
import { outlookOf, WinSearch } from "../policy/index.ts";
import type { Weights } from "../weights.ts";
import type { Candidate } from "./candidates.ts";
import type { SearchParameters } from "./parameters.ts";
import { Race, type Standing } from "./race.ts";
import { Simulator } from "./simulation.ts";

export interface SearchRequest {
  /** At least two. */
  readonly candidates: readonly Candidate[];
  readonly budget: Budget;
  /** In turns, the present one included. */
  readonly horizon: number;
  readonly weights: Weights;
  readonly seed: number;
}

/** Work done by every search in this thread, for benchmarks. */
export const searchWork = { simulations: 0, nodes: 0 };

/** Information-set tree search. `shouldStop` ends it early with what it has. */
export function search(
  situation: Situation,
  { candidates, budget, horizon, weights, seed }: SearchRequest,
  shouldStop?: () => boolean,
): Standing[] {
  const started = "ms" in budget ? performance.now() : 0;
  const worlds = new Random(seed);
  const simulator = new Simulator(situation, weights, horizon, worlds.next());
  const race = new Race(candidates, weights.search);
  const isLate = () => shouldStop?.() === true || ("ms" in budget && performance.now() - started >= budget.ms);
  let simulations = 0;
  for (let spent = 0; spent < 1 && race.running.length > 1 && !isLate(); ) {
    const world = worlds.next();
    const results = race.running.map(({ index }) =>
      isLate() ? null : simulator.run(candidates[index] as Candidate, world, isLate),
    );
    simulations += results.length;
    spent = "ms" in budget ? (performance.now() - started) / budget.ms : simulations / budget.sims;
    if (results.every((result) => result !== null)) race.addRound(results, spent);
  }
  searchWork.simulations += simulations;
  searchWork.nodes += simulator.expanded;
  return race.standings();
}

/** A clock is worth about this many simulations a millisecond, where a budget must be sized before it is spent. */
const SIMULATIONS_PER_MS = 6;

export const simulationsIn = (budget: Budget): number =>
  "ms" in budget ? budget.ms * SIMULATIONS_PER_MS : budget.sims;

/** How many candidates a budget can tell apart. */
export const widthFor = (budget: Budget, { rootWidth }: SearchParameters): number =>
  Math.max(2, Math.round(rootWidth * (simulationsIn(budget) / 200) ** 0.3));

/** A longer simulation says more of how the game will end, but is noisier, so it pays only where there are many. */
const TURNS_PER_DOUBLING = 0.9;
const SHORTEST_HORIZON = 2;

export const horizonFor = (budget: Budget, { horizon }: SearchParameters): number =>
  Math.max(SHORTEST_HORIZON, Math.round(horizon + TURNS_PER_DOUBLING * Math.log2(simulationsIn(budget) / 200)));

const LEAST_TRIALS = 12;
const MOST_TRIALS = 400;

/** The look for a win this turn that goes before a search with this budget. */
export function winSearchFor(
  budget: Budget,
  game: Game,
  decision: Decision,
  { policy, readsStack }: Weights,
): WinSearch {
  const trials = Math.min(MOST_TRIALS, LEAST_TRIALS + Math.floor(simulationsIn(budget) / 4));
  return new WinSearch(outlookOf(game, decision.seat, policy, readsStack), decision, trials);
}

/** The share of a clock that it may take. */
export const WIN_SEARCH_SHARE = 0.25;
