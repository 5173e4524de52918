import type { PriorityDecision } from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import { Stage } from "../state/layout.ts";
import type { StackEntry } from "../state/records.ts";
import { TOO_MANY_OBJECTS } from "../state/rows.ts";
import { seatAfter } from "../state/seats.ts";
import { showTopCards } from "./casting/permissions.ts";
import { isInMandatoryLoop } from "./loops.ts";
import { legalMoves } from "./move-list.ts";
import { findMove, makeMove } from "./moves.ts";
import { offerMulligan } from "./mulligan.ts";
import { endGame, isOver } from "./outcome.ts";
import { resolve } from "./stack.ts";
import { stackTriggers } from "./stacking-triggers.ts";
import { performStateBasedActions } from "./state-based.ts";
import { checkStateTriggers } from "./state-triggers.ts";
import { beginStep, endStep, needsSettling } from "./turn.ts";
import { isTurnEnded } from "./turn-changes.ts";

/** Plays from one clean point to the next, asking the game's chooser whatever comes up. */
export function advance(game: Game): void {
  try {
    runStage(game);
  } catch (thrown) {
    if (thrown !== TOO_MANY_OBJECTS) throw thrown;
    endGame(game, "capped");
  }
  if (isOver(game)) game.stage = Stage.Over;
}

export function playToEnd(game: Game): void {
  while (game.stage !== Stage.Over) advance(game);
}

function runStage(game: Game): void {
  switch (game.stage) {
    case Stage.Priority:
      givePriority(game);
      break;
    case Stage.Settle:
      settle(game);
      break;
    case Stage.StepStart:
      beginStep(game);
      break;
    case Stage.StepEnd:
      endStep(game);
      break;
    case Stage.Resolve:
      resolveTop(game);
      break;
    case Stage.Mulligan:
      offerMulligan(game);
      break;
  }
}

/** CR 117.5. */
function settle(game: Game): void {
  if (game.table.heard.state) checkStateTriggers(game);
  while ((game.unsettled || game.pendingTriggers.length > 0) && !isOver(game)) {
    performStateBasedActions(game);
    if (game.pendingTriggers.length > 0 && !isOver(game)) stackTriggers(game);
  }
  if (game.table.casting.showsTopCards) showTopCards(game);
  game.stage = Stage.Priority;
}

function givePriority(game: Game): void {
  const seat = game.priority;
  const moves = legalMoves(game, seat);
  if (moves.length > 0 || game.asksEveryPriority) {
    const decision: PriorityDecision = { kind: "priority", seat, moves };
    const answer = game.chooser.choose(game, decision);
    if (answer.length > 0) {
      const move = findMove(game, decision, answer);
      if (move === null) throw new Error(`The chooser answered with an illegal move: ${answer}`);
      makeMove(game, seat, move);
      game.forcedResolutions = 0;
      afterAction(game);
      return;
    }
  }
  passPriority(game);
}

/** CR 117.4. At `Stage.Priority`, it does what `advance` does with a pass, and spares finding the moves. */
export function passPriority(game: Game): void {
  if (++game.passes < game.seats) game.priority = seatAfter(game, game.priority);
  else game.stage = game.stack.length > 0 ? Stage.Resolve : Stage.StepEnd;
}

function resolveTop(game: Game): void {
  resolve(game, game.stack[game.stack.length - 1] as StackEntry);
  game.priority = game.active;
  afterAction(game);
  if (isTurnEnded(game)) game.stage = Stage.StepEnd;
  if (isInMandatoryLoop(game)) endGame(game, "draw");
}

function afterAction(game: Game): void {
  game.passes = 0;
  game.stage = needsSettling(game) ? Stage.Settle : Stage.Priority;
  if (++game.actionsThisTurn > game.limits.actionsPerTurn) endGame(game, "capped");
}
