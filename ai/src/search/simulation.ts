import {
  type Answer,
  type Chooser,
  controllerOf,
  type Decision,
  faultIn,
  type Game,
  hasSorceryTiming,
  maskedCopy,
  Random,
  Sampler,
  type Seat,
  type Situation,
  Stage,
  Step,
} from "stackwise/engine";
import { winProbability } from "../eval/index.ts";
import { FollowThrough } from "../follow-through.ts";
import { advanceOrPass, Breadth, playoutAnswer, policyWork, rankAnswers } from "../policy/index.ts";
import type { Weights } from "../weights.ts";
import { type Candidate, withPriors } from "./candidates.ts";
import { guessPools } from "./guess.ts";
import { handOddsIn } from "./hand-odds.ts";
import { informationSet } from "./information-set.ts";
import type { SearchParameters } from "./parameters.ts";
import { type Edge, TreeNode } from "./tree.ts";

/** An evaluation is never as good as a win, and a win is better the sooner it comes. */
const CERTAINTY = 0.96;
const COST_OF_A_TURN = 0.002;

const FIRST_TRIALS = 30;

/** With this many objects, a turn takes long enough for the clock to be read after each. */
const CROWDED = 200;

/** An opening hand shows its worth only some turns later. */
const MULLIGAN_TURNS = 10;

/** Plays one candidate out in a guessed world: down the tree while it lasts, then by the playout policy. */
export class Simulator implements Chooser {
  /** How many decisions below the root have been given candidates. */
  expanded = 0;
  private readonly seat: Seat;
  private readonly weights: Weights;
  private readonly parameters: SearchParameters;
  private readonly random = new Random();
  private readonly sampler: Sampler;
  private readonly firstTurn: number;
  private readonly lastTurn: number;
  private readonly nodes = new Map<number, TreeNode>();
  private readonly plan = new FollowThrough();
  private readonly path: { node: TreeNode; edge: Edge | null; seat: Seat }[] = [];
  private root: Candidate | null = null;
  private inTree = false;
  /** Ranking a crowded board takes hundreds of trials, so the tree may use only about one for each simulation. */
  private trialsLeft = FIRST_TRIALS;
  private masked: Game | undefined;

  constructor(situation: Situation, weights: Weights, horizon: number, seed: number) {
    this.seat = situation.seat;
    this.weights = weights;
    this.parameters = weights.search;
    this.sampler = new Sampler(
      situation,
      guessPools(situation, new Random(seed)),
      this.random,
      handOddsIn(situation.snapshot),
    );
    this.firstTurn = situation.snapshot.turn;
    this.lastTurn = this.firstTurn === 0 ? Math.max(horizon, MULLIGAN_TURNS) : this.firstTurn + horizon - 1;
  }

  /** The seat's chance of winning, or null if no world fits or time ran out. One `world` number deals the same cards for any candidate. */
  run(candidate: Candidate, world: number, isLate: () => boolean): number | null {
    this.random.reseed(world);
    this.trialsLeft++;
    this.root = candidate;
    this.inTree = true;
    this.path.length = 0;
    if (!this.sampler.enter(this)) return null;
    const value = this.playOut(this.sampler.world, world, isLate);
    if (value === null) return null;
    for (const { node, edge, seat } of this.path) {
      const own = seat === this.seat ? value : 1 - value;
      node.visits++;
      node.total += own;
      if (edge === null) continue;
      edge.visits++;
      edge.total += own;
    }
    return value;
  }

  private playOut(game: Game, world: number, isLate: () => boolean): number | null {
    for (let turn = game.turn; turn <= this.lastTurn; turn++) {
      while (game.stage !== Stage.Over && game.turn <= turn) advanceOrPass(game);
      if (game.slots > CROWDED && isLate()) return null;
      // Candidates that use up different amounts of chance this turn still meet the same luck in the next.
      this.random.reseed(world, turn + 1);
      game.random.reseed(world, ~turn);
    }
    return this.valueOf(game);
  }

  choose(game: Game, decision: Decision): Answer {
    const { root } = this;
    this.root = null;
    if (root !== null) return this.plan.start(decision, root);
    const answer =
      this.plan.next(game, decision) ??
      (this.inTree && this.isInTree(game, decision) ? this.fromTree(game, decision) : null);
    return answer ?? playoutAnswer(game, decision, this.random, this.weights);
  }

  /**
   * The seat's own decisions at the moments that matter, and the other side's blocks, which turn on what is public.
   * Exploring at every idle priority would only make holding an instant look worse than it is.
   */
  private isInTree(game: Game, decision: Decision): boolean {
    if (decision.kind === "block") return true;
    if (decision.seat !== this.seat) return false;
    if (decision.kind !== "priority") return decision.kind === "attack";
    const top = game.stack.at(-1);
    return top
      ? controllerOf(game, top.id) !== this.seat
      : game.step === Step.DeclareBlockers || hasSorceryTiming(game, this.seat);
  }

  private fromTree(game: Game, decision: Decision): Answer | null {
    const key = informationSet(game, decision, this.seat);
    let node = this.nodes.get(key);
    if (node === undefined) {
      node = new TreeNode();
      this.nodes.set(key, node);
    }
    // This turn's decisions come up in nearly every world, and its tactics are what the playout policy misses.
    const expandAfter =
      game.turn === this.firstTurn ? this.parameters.expandAfterThisTurn : this.parameters.expandAfter;
    if (node.edges === null && node.visits >= Math.round(expandAfter) && this.trialsLeft > 0) {
      const before = policyWork.trials;
      this.masked = maskedCopy(game, decision.seat, this.masked);
      node.expand(
        withPriors(
          rankAnswers(this.masked, decision, this.weights, Math.round(this.parameters.treeWidth), {
            breadth: Breadth.Contenders,
          }),
          this.weights,
        ),
      );
      this.expanded++;
      this.trialsLeft -= policyWork.trials - before;
    }
    const selected = node.edges === null ? null : node.select(this.parameters.exploration);
    const edge = selected !== null && faultIn(game, decision, selected.candidate.answer) === null ? selected : null;
    this.path.push({ node, edge, seat: decision.seat });
    this.inTree = edge !== null;
    return edge === null ? null : this.plan.start(decision, edge.candidate);
  }

  private valueOf(game: Game): number {
    if (game.outcome === "playing") return 0.5 + CERTAINTY * (winProbability(game, this.seat, this.weights) - 0.5);
    if (game.outcome !== "won") return 0.5;
    const delay = Math.min((1 - CERTAINTY) / 2, COST_OF_A_TURN * (game.turn - this.firstTurn));
    return game.winner === this.seat ? 1 - delay : delay;
  }
}
