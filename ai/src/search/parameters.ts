/** The search's tunable numbers, each with the range that tuning may try. */
export const SEARCH_PARAMETERS = {
  /** How many turns a simulation plays, the present one included, at 200 simulations. Larger budgets look further. */
  horizon: { value: 5.8, min: 1, max: 12 },
  /** How many of the policy's candidates are searched, at 200 simulations. Larger budgets take more. */
  rootWidth: { value: 6, min: 2, max: 16 },
  /** The policy's favourite is worth this many standard errors: the search must see a real gain to overrule it. */
  trustInPolicy: { value: 0.9, min: 0, max: 4 },
  /** The chance of winning that each of the policy's points adds to what the simulations find. */
  pointWorth: { value: 0.003, min: 0, max: 0.01 },
  /** In the policy's points: how much worse a candidate is for its prior to fall to about a third. */
  temperature: { value: 1.5, min: 0.3, max: 6 },
  /** A candidate this many standard errors behind the leader is dropped early. */
  dropMargin: { value: 2.8, min: 1.5, max: 8 },
  /** Below the root: the visits before a decision gets candidates of its own, how many, and PUCT's constant. */
  expandAfter: { value: 6, min: 1, max: 64 },
  expandAfterThisTurn: { value: 1, min: 0, max: 16 },
  treeWidth: { value: 4, min: 2, max: 8 },
  exploration: { value: 0.35, min: 0.02, max: 2 },
} as const;

export type SearchParameters = Record<keyof typeof SEARCH_PARAMETERS, number>;

export const DEFAULT_SEARCH = Object.fromEntries(
  Object.entries(SEARCH_PARAMETERS).map(([name, { value }]) => [name, value]),
) as SearchParameters;
