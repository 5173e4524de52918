import { type Game, isOver, once, type Seat } from "stackwise/engine";
import { featuresOf, INPUTS } from "./features.ts";
import { type Evaluator, Model } from "./model.ts";

const modelOf = once(Model.of);

const inputs = new Float64Array(INPUTS);

/** A seat's chance of winning. The two seats' chances add up to one, and a game that ended with no winner is a half. */
export function winProbability(game: Game, seat: Seat, evaluator: Evaluator): number {
  if (isOver(game)) return game.outcome === "won" ? Number(game.winner === seat) : 0.5;
  const mover = featuresOf(game, inputs);
  const chance = modelOf(evaluator).chance(inputs);
  return mover === seat ? chance : 1 - chance;
}
