import type { Evaluator } from "./eval/model.ts";
import { HAND_SET_POLICY, type Parameters } from "./policy/parameters.ts";
import { HAND_SET_SEARCH, type SearchParameters } from "./search/parameters.ts";
import tuned from "./tuned.json" with { type: "json" };

/** Plain JSON. Values derived from one are cached, so make a new object to change anything. */
export interface Weights extends Evaluator {
  readonly policy: Parameters;
  readonly search: SearchParameters;
  /** Without it, `greedy` judges a response by the board alone. */
  readonly readsStack: boolean;
}

export const DEFAULT_WEIGHTS: Weights = {
  evaluator: tuned.weights.evaluator,
  network: tuned.weights.network,
  policy: { ...HAND_SET_POLICY, ...tuned.weights.policy },
  search: { ...HAND_SET_SEARCH, ...tuned.weights.search },
  readsStack: true,
};
