export { FEATURES } from "../eval/index.ts";
export type { Calibration } from "./calibration.ts";
export type { DeckGroups, Endings, FailedGame } from "./deals.ts";
export { type Fit, type FitState, fitEvaluator } from "./fit.ts";
export { logLikelihoodRatio, type Pentanomial } from "./likelihood.ts";
export type { Recorder, TurnStart } from "./self-play.ts";
export { DEFAULT_HYPOTHESES, type Hypotheses, playSprt, type Sprt, type SprtResult } from "./sprt.ts";
export {
  type Spsa,
  type SpsaState,
  settledValues,
  TUNABLES,
  type Tunable,
  tuneBySpsa,
  withParameters,
} from "./spsa.ts";
