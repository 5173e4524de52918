import {
  type Answer,
  type Chooser,
  countIn,
  type Decision,
  type Game,
  isOver,
  maskedCopy,
  PASS,
  Random,
  Sampler,
  type Seat,
  type Situation,
  Zone,
} from "stackwise/engine";
import { winProbability } from "../eval/index.ts";
import { FollowThrough } from "../follow-through.ts";
import { advanceOrPass, isChoice, isLandDrop, type Plan, playoutAnswer, rankAnswers } from "../policy/index.ts";
import type { Weights } from "../weights.ts";
import type { Candidate } from "./candidates.ts";
import { guessPools } from "./guess.ts";
import { handOddsIn } from "./hand-odds.ts";
import { isHeld } from "./holding.ts";
import type { Scope } from "./scope.ts";
import { type Probe, Tree } from "./tree.ts";

/** An evaluation is never as good as a win, and a win is better the sooner it comes. */
const CERTAINTY = 0.96;
const COST_OF_A_TURN = 0.002;

/** The first turns' evaluations have seen little of what a move leads to, and weigh 1, 2 and so on up to this. */
const FULL_WEIGHT = 3;

/** An opening hand shows its worth only some turns later. */
const MULLIGAN_LAPS = 5;

/** Past either, a turn has so many decisions, each so slow to weigh, that `playout` takes over. */
const CROWDED = { permanents: 60, actions: 40 };

function isCrowded(game: Game): boolean {
  let permanents = 0;
  for (let seat = 0; seat < game.seats; seat++) permanents += countIn(game, seat, Zone.Battlefield);
  return permanents > CROWDED.permanents || game.actionsThisTurn > CROWDED.actions;
}

/** Plays one candidate out in a guessed world: by the tree this turn, then by `greedy`, and then by `playout`. */
export class Simulator implements Chooser {
  readonly tree: Tree;
  private readonly seat: Seat;
  private readonly weights: Weights;
  private readonly hastyWeights: Weights;
  private readonly random = new Random();
  private readonly sampler: Sampler;
  private readonly firstTurn: number;
  private readonly laps: number;
  private readonly carefulTurns: number;
  private readonly isLate: () => boolean;
  private readonly moves: readonly FollowThrough[];
  private root: Plan | null = null;
  private holds = false;
  private lookedForWinIn = 0;
  private masked: Game | undefined;

  constructor(situation: Situation, weights: Weights, scope: Scope, seed: number, isLate: () => boolean) {
    const { snapshot } = situation;
    this.seat = situation.seat;
    this.weights = weights;
    this.hastyWeights = { ...weights, readsStack: false };
    this.tree = new Tree(this.seat, weights, (game, decision) => this.mask(game, decision));
    this.sampler = new Sampler(situation, guessPools(situation, new Random(seed)), this.random, handOddsIn(snapshot));
    this.firstTurn = snapshot.turn;
    this.laps = snapshot.turn === 0 ? Math.max(scope.laps, MULLIGAN_LAPS) : scope.laps;
    this.carefulTurns = scope.carefulTurns;
    this.isLate = isLate;
    this.moves = situation.decks.map(() => new FollowThrough());
  }

  /** The seat's chance of winning, or null if no world fits or time ran out. One `world` number deals the same cards for any candidate. */
  run(candidate: Candidate, world: number, probe: Probe | null = null): number | null {
    this.random.reseed(world);
    this.root = candidate;
    this.holds = candidate.holds === true;
    this.lookedForWinIn = 0;
    this.tree.beginSimulation(probe);
    for (const move of this.moves) move.drop();
    return !this.isLate() && this.sampler.enter(this) ? this.playOut(this.sampler.world, world) : null;
  }

  /** The mean of an evaluation after each turn, which is steadier than the last alone and sees further than the first. */
  private playOut(game: Game, world: number): number | null {
    let total = 0;
    let weights = 0;
    for (let played = 0; played <= this.laps * game.seats; played++) {
      if (isCrowded(game) && this.isLate()) return null;
      const turn = this.firstTurn + played;
      while (!isOver(game) && game.turn <= turn) advanceOrPass(game);
      // Candidates that use up different amounts of chance this turn still meet the same luck in the next.
      this.random.reseed(world, turn + 1);
      game.random.reseed(world, ~turn);
      const weight = Math.min(FULL_WEIGHT, played + 1);
      total += weight * this.valueOf(game);
      weights += weight;
    }
    return total / weights;
  }

  choose(game: Game, decision: Decision): Answer {
    const move = this.moves[decision.seat] as FollowThrough;
    const { root } = this;
    this.root = null;
    if (root !== null) return move.start(decision, root);
    const answer = move.next(game, decision);
    if (answer !== null) return answer;
    if (this.holds && decision.seat === this.seat && game.turn === this.firstTurn && isHeld(game, decision))
      return PASS;
    const plan = this.carefulPlan(game, decision);
    return plan === null ? playoutAnswer(game, decision, this.random, this.weights) : move.start(decision, plan);
  }

  private carefulPlan(game: Game, decision: Decision): Plan | null {
    if (game.turn >= this.firstTurn + this.carefulTurns || isChoice(decision) || isCrowded(game)) return null;
    const isInTree = game.turn === this.firstTurn && this.tree.covers(decision);
    return isInTree ? this.tree.planFor(game, decision) : this.hastyPlan(game, decision);
  }

  /** `greedy`, less the work that seldom changes its move: land drops, reading the stack, and a second look for a win. */
  private hastyPlan(game: Game, decision: Decision): Plan | null {
    if (decision.kind === "priority" && decision.moves.some(isLandDrop)) return null;
    const looksForWin = decision.seat === game.active && this.lookedForWinIn !== game.turn;
    if (looksForWin) this.lookedForWinIn = game.turn;
    const effort = looksForWin ? {} : { found: null };
    return rankAnswers(this.mask(game, decision), decision, this.hastyWeights, 1, effort)[0] as Plan;
  }

  private mask(game: Game, { seat }: Decision): Game {
    this.masked = maskedCopy(game, seat, this.masked);
    return this.masked;
  }

  private valueOf(game: Game): number {
    if (game.outcome === "playing") return 0.5 + CERTAINTY * (winProbability(game, this.seat, this.weights) - 0.5);
    if (game.outcome !== "won") return 0.5;
    const delay = Math.min((1 - CERTAINTY) / 2, COST_OF_A_TURN * (game.turn - this.firstTurn));
    return game.winner === this.seat ? 1 - delay : delay;
  }
}
