import type { Answer, Move, PriorityDecision } from "../choice/decision.ts";
import { ActionKind } from "../profile/action.ts";
import { Keyword } from "../profile/bits.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, slotOf } from "../state/ids.ts";
import { Step } from "../state/layout.ts";
import { controllerOf, hasKeyword, isPermanent, profileOf } from "../state/objects.ts";
import { activate, canActivate } from "./casting/activate.ts";
import { canCast, cast } from "./casting/cast.ts";
import { useUp } from "./casting/permissions.ts";
import { canPlayLand, playLand } from "./land-plays.ts";

/** CR 307.1. */
export const hasSorceryTiming = (game: Game, seat: Seat): boolean =>
  seat === game.active && (game.step === Step.Main1 || game.step === Step.Main2) && game.stack.length === 0;

export const isAnswer = (move: Move, object: Id, index: number, free: boolean) =>
  move.object === object && move.action.index === index && (move.permission?.free === true) === free;

/** CR 702.61a. Nothing but triggers can go above such a spell. */
const isSplitSecond = (game: Game) =>
  game.table.hasSplitSecond && game.stack.some(({ id }) => hasKeyword(game, id, Keyword.SplitSecond));

export function isLegal(game: Game, seat: Seat, move: Move): boolean {
  switch (move.action.kind) {
    case ActionKind.PlayLand:
      return canPlayLand(game, seat, move);
    case ActionKind.Cast:
      return !isSplitSecond(game) && canCast(game, seat, move);
    case ActionKind.Activate:
      return !isSplitSecond(game) && canActivate(game, seat, move);
    case ActionKind.Mana:
      return canActivate(game, seat, move);
    case ActionKind.Special:
      return (
        !(isSplitSecond(game) && move.action.ability?.kind === "specialAction" && move.action.ability.whenCastable) &&
        canActivate(game, seat, move)
      );
  }
}

/** A permanent's mana abilities that could be activated by hand now. */
export function manaMoves(game: Game, seat: Seat, object: Id): Move[] {
  if (object < 0 || slotOf(object) >= game.slots || !isPermanent(game, object) || controllerOf(game, object) !== seat)
    return [];
  const moves = profileOf(game, object).actions.map((action) => ({ object, action, permission: null }));
  return moves.filter(
    (move) => move.action.kind === ActionKind.Mana && !move.action.listed && isLegal(game, seat, move),
  );
}

/** The move that an answer names, or null if it is not legal. */
export function findMove(game: Game, { seat, moves }: PriorityDecision, answer: Answer): Move | null {
  const object = answer[0] ?? NONE;
  const index = answer[1] ?? NONE;
  for (const move of moves) if (isAnswer(move, object, index, answer[2] === 1)) return move;
  return manaMoves(game, seat, object).find((move) => move.action.index === index) ?? null;
}

export function makeMove(game: Game, seat: Seat, move: Move): void {
  if (move.permission?.once) useUp(game, seat, move);
  if (move.action.kind === ActionKind.Cast) cast(game, seat, move);
  else if (move.action.kind === ActionKind.PlayLand) playLand(game, seat, move);
  else activate(game, seat, move);
}
