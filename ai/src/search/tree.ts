import type { Candidate } from "./candidates.ts";

export interface Edge {
  readonly candidate: Candidate;
  visits: number;
  /** The sum of the results, for the seat that decides. */
  total: number;
}

/** A decision below the root, shared by every world in which it looks the same. */
export class TreeNode {
  visits = 0;
  total = 0;
  /** Null until it has been visited often enough to be worth ranking. */
  edges: readonly Edge[] | null = null;

  expand(candidates: readonly Candidate[]): void {
    this.edges = candidates.map((candidate) => ({ candidate, visits: 0, total: 0 }));
  }

  /** PUCT. An untried candidate counts as a little worse than the node, so that a poor one is seldom tried at all. */
  select(exploration: number): Edge {
    const edges = this.edges as readonly Edge[];
    const untried = this.total / Math.max(1, this.visits) - UNTRIED_PENALTY;
    const scale = exploration * Math.sqrt(this.visits);
    let best = edges[0] as Edge;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const edge of edges) {
      const score = (edge.total + untried) / (edge.visits + 1) + (scale * edge.candidate.prior) / (edge.visits + 1);
      if (score <= bestScore) continue;
      best = edge;
      bestScore = score;
    }
    return best;
  }
}

const UNTRIED_PENALTY = 0.1;
