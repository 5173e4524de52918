import { type Game, isOver, once, type Seat } from "stackwise/engine";
import type { Weights } from "../weights.ts";
import { FEATURES, featuresOf } from "./features.ts";

const vectorOf = once((evaluator: Weights["evaluator"]) => Float64Array.from(FEATURES, (name) => evaluator[name]));

const features = new Float64Array(FEATURES.length);

/** A seat's chance of winning, by a logistic model. A game that ended with no winner counts as a half. */
export function winProbability(game: Game, seat: Seat, weights: Weights): number {
  if (isOver(game)) return game.outcome === "won" ? Number(game.winner === seat) : 0.5;
  const vector = vectorOf(weights.evaluator);
  featuresOf(game, seat, features);
  let logOdds = 0;
  for (let index = 0; index < vector.length; index++)
    logOdds += (vector[index] as number) * (features[index] as number);
  return 1 / (1 + Math.exp(-logOdds));
}
