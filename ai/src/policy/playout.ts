import {
  ActionKind,
  type Answer,
  advance,
  answerFor,
  availableMana,
  type Decision,
  type Game,
  type Moment,
  type Move,
  PASS,
  passPriority,
  type Random,
  Stage,
} from "stackwise/engine";
import type { Weights } from "../weights.ts";
import { purposeOf, Window } from "./cards/purpose.ts";
import { bestChoice } from "./choices.ts";
import { tricksFinish } from "./closing.ts";
import { AttackPlanner } from "./combat/attacks.ts";
import { quickBlocks } from "./combat/defence.ts";
import { isLandDrop, landDropWorth } from "./lands.ts";
import { manaFor, type Outlay, spendStartingWith } from "./mana-plan.ts";
import { isOverused, LEAST_GAIN, moveGain, windowAt, windowOf } from "./moves.ts";
import { type Outlook, outlookOf } from "./outlook.ts";

/** The cheap, slightly random policy that plays both sides inside simulations. It never copies the game. */
export function playoutAnswer(game: Game, decision: Decision, random: Random, weights: Weights): Answer {
  if (decision.kind === "priority" && windowOf(game, decision.seat) === 0) return PASS;
  return quickAnswer(outlookOf(game, decision.seat, weights.policy), decision, random);
}

/** What `playoutAnswer` gives, where that takes no look at the game. */
export function blindAnswer(moment: Moment, decision: Decision): Answer | null {
  if (decision.kind !== "priority") return null;
  const window = windowAt(moment, decision.seat);
  if (window === 0) return PASS;
  let land: Move | null = null;
  let hasOthers = false;
  for (const move of decision.moves) {
    if (!isLandDrop(move)) hasOthers ||= isDue(move, window);
    else if (land === null) land = move;
    else if (land.action !== move.action) return null;
  }
  return land !== null ? answerFor(land) : hasOthers ? null : PASS;
}

function isDue({ action }: Move, window: number): boolean {
  const { windows, counters } = purposeOf(action);
  // Any other response is of use only to a player who reads the stack.
  return window === Window.Response ? counters && (windows & window) !== 0 : (windows & window) !== 0;
}

/** With no `random`, there is no noise. */
export function quickAnswer(outlook: Outlook, decision: Decision, random: Random | null): Answer {
  switch (decision.kind) {
    case "priority": {
      const move = bestLand(outlook, decision.moves) ?? quickMove(outlook, decision.moves, random);
      return move === null ? PASS : answerFor(move);
    }
    case "attack": {
      const planner = new AttackPlanner(outlook, decision);
      return planner.answer(tricksFinish(outlook, planner) ? planner.able : planner.quick());
    }
    case "block":
      return quickBlocks(outlook, decision);
    default:
      return bestChoice(outlook, decision);
  }
}

function bestLand(outlook: Outlook, moves: readonly Move[]): Move | null {
  let best: Move | null = null;
  let most = Number.NaN;
  for (const move of moves) {
    if (!isLandDrop(move) || move.action === best?.action) continue;
    if (best === null) {
      best = move;
      continue;
    }
    if (Number.isNaN(most)) most = landDropWorth(outlook, best);
    const worth = landDropWorth(outlook, move);
    if (worth > most) {
      best = move;
      most = worth;
    }
  }
  return best;
}

interface Candidate extends Outlay {
  readonly move: Move;
}

function quickMove(outlook: Outlook, moves: readonly Move[], random: Random | null): Move | null {
  const { game, seat, parameters } = outlook;
  const window = windowOf(game, seat);
  const candidates: Candidate[] = [];
  for (const move of moves) {
    if (!isDue(move, window) || isOverused(game, move)) continue;
    const mana = manaFor(move, availableMana(game, seat));
    const twin = candidates.find((other) => other.move.action === move.action && move.action.kind === ActionKind.Cast);
    if (twin !== undefined) {
      candidates.push({ move, gain: twin.gain, mana });
      continue;
    }
    let gain = moveGain(outlook, move);
    if (gain > 0) gain += parameters.tempo * mana;
    if (window === Window.Response) gain -= parameters.patience;
    if (gain < LEAST_GAIN) continue;
    if (random !== null) gain += parameters.noise * random.fraction();
    candidates.push({ move, gain, mana });
  }
  if (candidates.length < 2) return candidates[0]?.move ?? null;
  const mana = availableMana(game, seat);
  let best: Move | null = null;
  let most = 0;
  for (const [index, candidate] of candidates.entries()) {
    const total = spendStartingWith(candidate, candidates, index, mana);
    if (total > most) {
      best = candidate.move;
      most = total;
    }
  }
  return best;
}

/** `advance`, for a game that the policy plays: where it would pass whatever it held, no moves are generated. */
export function advanceOrPass(game: Game): void {
  if (game.stage === Stage.Priority && windowOf(game, game.priority) === 0) passPriority(game);
  else advance(game);
}
