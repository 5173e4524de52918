import { type Decision, faultIn, type Game, type Seat } from "stackwise/engine";
import { Breadth, greedyPlan, holdsSurprise, isSamePlan, type Plan, rankAnswers } from "../policy/index.ts";
import type { Weights } from "../weights.ts";
import { withPriors } from "./candidates.ts";
import { Edge } from "./edge.ts";
import { informationSet } from "./information-set.ts";

/** A decision later in this turn, shared by every world in which it looks the same. */
class TreeNode {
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

/** The best known answers to this turn's later decisions. They start as `greedy`'s, and change when a probe proves better. */
export class Tree {
  readonly nodes = new Map<number, TreeNode>();
  /** The nodes that the latest simulation met. */
  private readonly path: TreeNode[] = [];
  private probe: Probe | null = null;

  /** `mask` gives what a decision's seat may see of a world. */
  constructor(
    private readonly seat: Seat,
    private readonly weights: Weights,
    private readonly mask: (game: Game, decision: Decision) => Game,
  ) {}

  /** The other side's blocks turn on what is public. Its other decisions turn on a hand that no two worlds share. */
  covers(decision: Decision): boolean {
    return decision.seat === this.seat || decision.kind === "block";
  }

  beginSimulation(probe: Probe | null): void {
    this.probe = probe;
    this.path.length = 0;
  }

  /** Null if the node's answer does not fit this world. */
  planFor(game: Game, decision: Decision): Plan | null {
    const node = this.nodeFor(game, decision);
    if (++node.visits >= this.weights.search.expandAfter) node.rivals ??= this.rivalsOf(node.choice, game, decision);
    this.path.push(node);
    const plan = this.probe?.node === node ? this.probe.edge.candidate : node.choice;
    return faultIn(game, decision, plan.answer) === null ? plan : null;
  }

  /** The most hopeful departure from the latest simulation, if any has hope. */
  nextProbe(): Probe | null {
    let best: Probe | null = null;
    for (const node of this.path)
      for (const edge of node.rivals ?? []) if (edge.hope > (best?.edge.hope ?? LEAST_HOPE)) best = { node, edge };
    return best;
  }

  private nodeFor(game: Game, decision: Decision): TreeNode {
    const key = informationSet(game, decision, this.seat);
    let node = this.nodes.get(key);
    if (node === undefined) {
      const choice = greedyPlan(this.mask(game, decision), decision, this.weights);
      node = new TreeNode(choice, decision.seat === this.seat ? 1 : -1);
      this.nodes.set(key, node);
    }
    return node;
  }

  private rivalsOf(choice: Plan, game: Game, decision: Decision): Edge[] {
    // Every world has the seat's real hand, so probes would teach the other side to block around a trick it cannot see.
    if (decision.seat !== this.seat && holdsSurprise(game, this.seat)) return [];
    const { weights } = this;
    const width = Math.round(weights.search.treeWidth);
    const effort = { breadth: Breadth.Contenders, found: null };
    return withPriors(rankAnswers(this.mask(game, decision), decision, weights, width, effort), weights)
      .filter((candidate) => !isSamePlan(candidate, choice))
      .map((candidate) => new Edge(candidate));
  }
}
