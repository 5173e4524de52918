/** Running totals for this thread. A performance gate reads them before and after some work. */
export const reachCounters = {
  reachCalls: 0,
  projectionCalls: 0,
  projectionHits: 0,
  /** Masked copies made. Calls on one state for one viewer share theirs. */
  masks: 0,
  /** Runs of the resolver: one for each way that choices and chance can go. */
  branches: 0,
};
