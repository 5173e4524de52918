import type { Answer } from "../choice/decision.ts";
import type { Cause } from "./cause.ts";
import { reachCounters } from "./counters.ts";

/** The most ways that one call explores. */
const MOST_BRANCHES = 128;

interface Fork {
  /** Null where there were too many. */
  readonly answers: readonly Answer[] | null;
  readonly cause: Cause;
  taken: number;
}

/** Walks a tree of choices depth first, by running the same code again with the next answer at its last fork. */
export class Branches {
  private readonly forks: Fork[] = [];
  private depth = 0;
  /** How many branches the rest of this run may still divide into. */
  private room = MOST_BRANCHES;

  /** This run's answer, or null if there are more than the limit allows. `list` may stop once it has more than `most`. */
  fork(cause: Cause, list: (most: number) => readonly Answer[] | null): Answer | null {
    if (this.depth === this.forks.length) {
      const answers = list(this.room);
      this.forks.push({ answers: answers !== null && answers.length <= this.room ? answers : null, cause, taken: 0 });
    }
    const { answers, taken } = this.forks[this.depth++] as Fork;
    if (answers === null) return null;
    this.room = Math.floor(this.room / answers.length);
    return answers[taken] ?? null;
  }

  /** Ends a run. Returns what sets the next run apart from it, or null if it was the last. */
  next(): Cause | null {
    reachCounters.branches++;
    this.depth = 0;
    this.room = MOST_BRANCHES;
    for (let fork = this.forks.at(-1); fork !== undefined; fork = this.forks.at(-1)) {
      if (++fork.taken < (fork.answers?.length ?? 0)) return fork.cause;
      this.forks.pop();
    }
    return null;
  }
}
