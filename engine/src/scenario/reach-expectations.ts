import type { Game } from "../state/game.ts";
import type { References } from "./references.ts";
import type { Expectation } from "./scenario-schema.ts";

/** Each says what is so instead, or gives null if the expectation holds. */

export function faultInReach(_game: Game, _expected: Expectation, _references: References): string | null {
  return "this engine cannot answer for reach";
}

export function faultInDoomed(_game: Game, _expected: Expectation, _references: References): string | null {
  return "this engine cannot project the stack";
}
