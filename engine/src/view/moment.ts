import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import type { Step } from "../state/layout.ts";
import { controllerOf } from "../state/objects.ts";

/** Where in the turn a game is. All of it is public. */
export interface Moment {
  readonly step: Step;
  readonly active: Seat;
  readonly hasAttackers: boolean;
  /** Who controls the top of the stack; `NONE` if it is empty. */
  readonly topController: Seat;
}

export function momentOf(game: Game): Moment {
  const { step, active, attackers, stack } = game;
  const top = stack.length > 0 ? stack[stack.length - 1] : undefined;
  return { step, active, hasAttackers: attackers.length > 0, topController: top ? controllerOf(game, top.id) : NONE };
}
