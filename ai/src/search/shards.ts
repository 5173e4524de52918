import { type PackedSituation, unpackSituation } from "stackwise/engine";
import type { Budget } from "../agent-spec.ts";
import type { Standing } from "./race.ts";
import { type SearchRequest, search } from "./search.ts";

export interface Shard extends SearchRequest {
  readonly situation: PackedSituation;
  /** When to stop at the latest, by `wallClock`. */
  readonly deadline: number;
}

/** Milliseconds that agree between threads. */
export const wallClock = (): number => performance.timeOrigin + performance.now();

export function searchShard(shard: Shard, isCancelled: () => boolean): Standing[] {
  const shouldStop = () => isCancelled() || wallClock() >= shard.deadline;
  return shouldStop() ? [] : search(unpackSituation(shard.situation), shard, shouldStop);
}

/** A shard smaller than this cannot tell its candidates apart. */
const LEAST_SIMULATIONS = 100;
const MOST_SHARDS = 8;

/** A budget in simulations splits the same way for any number of workers, so that the move does not depend on them. */
export function splitBudget(budget: Budget, workers: number): Budget[] {
  if ("ms" in budget) return new Array<Budget>(workers).fill(budget);
  const count = Math.min(MOST_SHARDS, 2 ** Math.ceil(Math.log10(Math.max(1, budget.sims / LEAST_SIMULATIONS))));
  return new Array<Budget>(count).fill({ sims: Math.ceil(budget.sims / count) });
}

/** Best first. Margins are compared, not means: each was measured against its rivals in the same worlds. */
export function mergeStandings(shards: readonly (readonly Standing[])[], count: number): Standing[] {
  const merged = Array.from({ length: count }, (_, index): Standing => {
    let [visits, total, margin] = [0, 0, 0];
    for (const shard of shards) {
      const own = shard.find((standing) => standing.index === index);
      if (own === undefined) continue;
      visits += own.visits;
      total += own.mean * own.visits;
      margin += own.margin;
    }
    return { index, visits, mean: total / Math.max(1, visits), margin };
  });
  return merged.sort((a, b) => b.margin - a.margin || a.index - b.index);
}
