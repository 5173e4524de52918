import { type Evaluator, Model } from "../eval/model.ts";
import { resultFor, type SelfPlayGame } from "./self-play.ts";

/** Positions with about the same predicted chance. */
export interface CalibrationBin {
  predicted: number;
  observed: number;
  positions: number;
}

export interface Calibration {
  /** The mean log loss, in nats. Always saying a half gives 0.693. */
  loss: number;
  bins: CalibrationBin[];
}

const BINS = 10;
const LEAST_CHANCE = 1e-6;

/** How well an evaluator foretells the results of these games, from the start of each turn. */
export function calibrate(evaluator: Evaluator, games: readonly SelfPlayGame[]): Calibration {
  const model = Model.of(evaluator);
  const sums = Array.from({ length: BINS }, () => ({ predicted: 0, observed: 0, positions: 0 }));
  let loss = 0;
  let total = 0;
  for (const game of games) {
    for (const { mover, inputs } of game.turns) {
      const chance = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, model.chance(inputs)));
      const result = resultFor(game, mover);
      const bin = sums[Math.floor(chance * BINS)] as CalibrationBin;
      bin.predicted += chance;
      bin.observed += result;
      bin.positions++;
      loss -= result * Math.log(chance) + (1 - result) * Math.log(1 - chance);
      total++;
    }
  }
  const bins = sums
    .filter(({ positions }) => positions > 0)
    .map(({ predicted, observed, positions }) => ({
      predicted: predicted / positions,
      observed: observed / positions,
      positions,
    }));
  return { loss: loss / Math.max(1, total), bins };
}
