import fitted from "./eval/fitted.json" with { type: "json" };
import type { Evaluator } from "./eval/model.ts";
import { HAND_SET_POLICY, type Parameters } from "./policy/parameters.ts";
import { DEFAULT_SEARCH, type SearchParameters } from "./search/parameters.ts";

/** Plain JSON. Values derived from one are cached, so make a new object to change anything. */
export interface Weights extends Evaluator {
  readonly policy: Parameters;
  readonly search: SearchParameters;
  /** Without it, `greedy` judges a response by the board alone. */
  readonly readsStack: boolean;
}

export const DEFAULT_WEIGHTS: Weights = {
  evaluator: fitted.weights.evaluator,
  network: fitted.weights.network,
  policy: HAND_SET_POLICY,
  search: DEFAULT_SEARCH,
  readsStack: true,
};
