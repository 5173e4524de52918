/** The search's tunable numbers, each with the range that tuning may try. */
export const SEARCH_PARAMETERS = {
  /** The `Scope` of a search of 100 simulations. */
  laps: { value: 2.6, min: 1, max: 6 },
  carefulTurns: { value: 1.55, min: 0, max: 8 },
  rootWidth: { value: 5, min: 2, max: 16 },
  /** The policy's favourite is worth this many standard errors: the search must see a real gain to overrule it. */
  trustInPolicy: { value: 0.7, min: 0, max: 4 },
  /** The chance of winning that each of the policy's points adds to what the simulations find. */
  pointWorth: { value: 0.002, min: 0, max: 0.01 },
  /** In the policy's points: how much worse a candidate is for its prior to fall to about a third. */
  temperature: { value: 1.5, min: 0.3, max: 6 },
  /** A candidate this many standard errors behind the leader is dropped early. */
  dropMargin: { value: 2.8, min: 1.5, max: 8 },
  /** Below the root: the visits before a decision gets other answers, how many, and the budget's share for probing them. */
  expandAfter: { value: 8, min: 1, max: 64 },
  treeWidth: { value: 4, min: 2, max: 8 },
  probeShare: { value: 0.15, min: 0, max: 0.5 },
} as const;

export type SearchParameters = Record<keyof typeof SEARCH_PARAMETERS, number>;

export const HAND_SET_SEARCH = Object.fromEntries(
  Object.entries(SEARCH_PARAMETERS).map(([name, { value }]) => [name, value]),
) as SearchParameters;
