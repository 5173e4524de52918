import type { Decision, Game } from "stackwise/engine";
import type { Budget } from "../agent-spec.ts";
import { type Breadth, outlookOf, type RankedAnswer, rankAnswers, WinSearch } from "../policy/index.ts";
import type { Weights } from "../weights.ts";
import { withPriors } from "./candidates.ts";
import { type Scope, scopeOf } from "./scope.ts";
import type { SearchRequest } from "./search.ts";

/** The share of a clock that the look for a win may take. */
const WIN_SEARCH_SHARE = 0.25;
const TRIALS_IN_A_SLICE = 8;

/** What goes before a search: a look for a win this turn, and then the ranking. A clock runs from its start. */
export class Preparation {
  private readonly started = performance.now();
  private readonly scope: Scope;
  private readonly win: WinSearch;
  private readonly lookUntil: number;

  constructor(
    private readonly game: Game,
    private readonly decision: Decision,
    private readonly budget: Budget,
    private readonly weights: Weights,
    deadlineMs = Number.POSITIVE_INFINITY,
  ) {
    this.scope = scopeOf(budget, weights.search);
    this.lookUntil = this.started + WIN_SEARCH_SHARE * Math.min(deadlineMs, "ms" in budget ? budget.ms : deadlineMs);
    const outlook = outlookOf(game, decision.seat, weights.policy, weights.readsStack);
    this.win = new WinSearch(outlook, decision, this.scope.winTrials);
  }

  /** Tries a few more lines. False once there are none left, or there is no time for them. */
  lookForWin(): boolean {
    for (let tried = 0; tried < TRIALS_IN_A_SLICE; tried++)
      if (performance.now() >= this.lookUntil || !this.win.tryNext()) return false;
    return true;
  }

  rank(breadth: Breadth): RankedAnswer[] {
    return rankAnswers(this.game, this.decision, this.weights, this.scope.width, { breadth, found: this.win.plan });
  }

  /** The search among those answers, with what is left of the budget. */
  request(ranked: readonly RankedAnswer[], seed: number): SearchRequest {
    const { budget, scope, weights } = this;
    const left =
      "ms" in budget ? { ms: Math.max(Number.MIN_VALUE, budget.ms - (performance.now() - this.started)) } : budget;
    return { candidates: withPriors(ranked, weights), budget: left, scope, weights, seed };
  }
}
