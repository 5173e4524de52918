import type { Plan } from "../policy/index.ts";
import type { Candidate } from "./candidates.ts";

/** What an answer gains in one world spreads about this much, until probes say otherwise. */
const USUAL_SPREAD = 0.1;
const PRIOR_PROBES = 2;

/** One world in thirty favours any answer by luck, so a few must agree, by this many standard errors. */
const LEAST_PROBES = 3;
const PROOF = 2.5;

/** An answer at a node, and what it has gained over the node's choice in worlds that were played both ways. */
export class Edge {
  private probes = 0;
  private sum = 0;
  private squares = 0;

  constructor(readonly candidate: Candidate) {}

  add(gain: number): void {
    this.probes++;
    this.sum += gain;
    this.squares += gain * gain;
  }

  /** The most that it might plausibly gain. */
  get hope(): number {
    return this.gain + this.error;
  }

  get isProven(): boolean {
    return this.probes >= LEAST_PROBES && this.gain > PROOF * this.error;
  }

  private get gain(): number {
    return this.sum / (this.probes + 1) - this.candidate.handicap;
  }

  private get error(): number {
    const { probes } = this;
    const deviations = this.squares - this.sum ** 2 / Math.max(1, probes);
    return Math.sqrt((deviations + PRIOR_PROBES * USUAL_SPREAD ** 2) / (probes + PRIOR_PROBES) / (probes + 1));
  }
}

/** A decision later in this turn, shared by every world in which it looks the same. */
export class TreeNode {
  visits = 0;
  /** The other answers. Null until the node has been met often enough to be worth ranking. */
  rivals: readonly Edge[] | null = null;

  /** `choice` is played in every simulation but a probe. `sign` is -1 where the other side decides. */
  constructor(
    public choice: Plan,
    readonly sign: number,
  ) {}

  /** What the other rivals gained was measured against the old choice, so they start again. */
  adopt(edge: Edge): void {
    this.choice = edge.candidate;
    this.rivals = this.rivals?.flatMap((rival) => (rival === edge ? [] : new Edge(rival.candidate))) ?? null;
  }
}

/** A simulation that departs from the tree's choices at one node. */
export interface Probe {
  readonly node: TreeNode;
  readonly edge: Edge;
}

/** A gain that is not worth looking for. */
const LEAST_HOPE = 0.01;

/** The most hopeful departure from a path, if any has hope. */
export function probeFor(path: readonly TreeNode[]): Probe | null {
  let best: Probe | null = null;
  for (const node of path)
    for (const edge of node.rivals ?? []) if (edge.hope > (best?.edge.hope ?? LEAST_HOPE)) best = { node, edge };
  return best;
}
