import type { Condition } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { holds } from "./condition.ts";

/** Set only for the length of one test, so it is no part of the state. */
let tested: Id = NONE;

export const candidate = (): Id => tested;

/** Whether a condition holds with this object or player as `"candidate"`. */
export function holdsOf(game: Game, condition: Condition, id: Id, frame: Frame): boolean {
  const outer = tested;
  tested = id;
  try {
    return holds(game, condition, frame);
  } finally {
    tested = outer;
  }
}
