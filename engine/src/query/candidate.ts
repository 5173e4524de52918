import type { Condition } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { holds } from "./condition.ts";

/** Set only for the length of one test, so it is no part of the state. */
let tested: Id = NONE;

export const candidate = (): Id => tested;

export function withCandidate<Result>(id: Id, ask: () => Result): Result {
  const outer = tested;
  tested = id;
  try {
    return ask();
  } finally {
    tested = outer;
  }
}

export const holdsOf = (game: Game, condition: Condition, id: Id, frame: Frame): boolean =>
  withCandidate(id, () => holds(game, condition, frame));
