import { Random } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";
import type { Executor } from "../match/executor.ts";
import { both } from "../match/pairing.ts";
import { scoreOf } from "../match/record.ts";
import { playLegs } from "../match/schedule.ts";
import { PARAMETERS, type ParameterRange } from "../policy/parameters.ts";
import { SEARCH_PARAMETERS } from "../search/parameters.ts";
import type { Weights } from "../weights.ts";
import { countEnding, type DeckGroups, type Endings, legsOf, noEndings } from "./deals.ts";

export interface Tunable extends ParameterRange {
  readonly group: "policy" | "search";
  readonly key: string;
}

const tunablesOf = (group: Tunable["group"], ranges: Record<string, ParameterRange>) =>
  Object.entries(ranges).map(([key, range]): [string, Tunable] => [`${group}.${key}`, { ...range, group, key }]);

/** By names such as `policy.aggression` and `search.laps`. */
export const TUNABLES: Readonly<Record<string, Tunable>> = Object.fromEntries([
  ...tunablesOf("policy", PARAMETERS),
  ...tunablesOf("search", SEARCH_PARAMETERS),
]);

export interface Spsa {
  agent: AgentSpec;
  decks: DeckGroups;
  seed: number;
  start: Weights;
  /** Names in `TUNABLES`. */
  parameters: readonly string[];
  iterations: number;
  /** Pairs of games in each iteration. */
  pairs: number;
  /** How far each parameter is first moved either way, as a share of its range. */
  perturbation: number;
  /** How far a parameter first moves for each game's lead, as a share of its perturbation. */
  rate: number;
}

export interface SpsaState {
  endings: Endings;
  /** The parameters at the start, and after each iteration. */
  path: number[][];
}

/** Spall's exponents, and the share of the run by which the rate's decay is held back. */
const DECAY = { rate: 0.602, perturbation: 0.101, delay: 0.1 };

/** Few, since setting two decks up costs as much as several games. */
const PAIRINGS_PER_ITERATION = 4;

const tunable = (name: string) => TUNABLES[name] as Tunable;

export function withParameters(weights: Weights, names: readonly string[], values: readonly number[]): Weights {
  const changed = { ...weights, policy: { ...weights.policy }, search: { ...weights.search } };
  for (const [index, { group, key }] of names.map(tunable).entries())
    Object.assign(changed[group], { [key]: values[index] });
  return changed;
}

/** Where a run has come to: the mean of its last two thirds, as each step alone is mostly luck. */
export function settledValues({ path }: SpsaState): number[] {
  const late = path.slice(Math.floor(path.length / 3));
  const meanAt = (index: number) => late.reduce((sum, values) => sum + (values[index] as number), 0) / late.length;
  return (path[0] ?? []).map((_, index) => Number(meanAt(index).toPrecision(3)));
}

/**
 * Simultaneous perturbation: every parameter is nudged up or down at random, that agent plays its opposite, and all
 * move towards the winner. It yields after each iteration, and can go on from any state that it yielded.
 */
export async function* tuneBySpsa(executor: Executor, spsa: Spsa, resumed?: SpsaState): AsyncGenerator<SpsaState> {
  const { parameters, iterations, pairs, start, seed, decks } = spsa;
  const ranges = parameters.map(tunable);
  const gamesPerPairing = 2 * Math.ceil(pairs / PAIRINGS_PER_ITERATION);
  const endings = structuredClone(resumed?.endings) ?? noEndings();
  let path = resumed?.path ?? [ranges.map(({ group, key }) => (start[group] as Record<string, number>)[key] as number)];
  for (let done = path.length - 1; done < iterations; done++) {
    const values = path[done] as number[];
    const random = new Random(seed, ~done);
    const signs = ranges.map(() => 2 * random.below(2) - 1);
    const moved = (share: number) =>
      ranges.map(({ min, max }, index) =>
        Math.max(min, Math.min(max, (values[index] as number) + share * (signs[index] as number) * (max - min))),
      );
    const nudge = spsa.perturbation / (done + 1) ** DECAY.perturbation;
    const agents = both((side) => ({
      ...spsa.agent,
      weights: withParameters(start, parameters, moved(side === 0 ? nudge : -nudge)),
    }));
    let lead = 0;
    const legs = legsOf({ decks, agents, seed }, done * pairs, 2 * pairs, { games: gamesPerPairing, swapDecks: true });
    for await (const batch of playLegs(executor, legs)) {
      for (const played of batch) {
        countEnding(endings, played);
        lead += 2 * (scoreOf(played.games) ?? 0.5) - 1;
      }
    }
    const delay = 1 + DECAY.delay * iterations;
    const rate = spsa.rate * (delay / (delay + done)) ** DECAY.rate;
    path = [...path, moved((rate * lead * spsa.perturbation ** 2) / nudge)];
    yield { endings: structuredClone(endings), path };
  }
}
