export { dealUnknown } from "./deal-unknown.ts";

export { cardsStated } from "./entries.ts";
export { positionOf } from "./export.ts";
export { playScript, playToDecision } from "./pending.ts";
export { gameFromPosition, type PositionOptions } from "./position.ts";
export { POSITION_LIMITS, type Position, positionSchema } from "./position-schema.ts";
export type { PuzzleRole, Seating } from "./puzzle.ts";
export { References } from "./references.ts";
export { type RunOptions, runScenario, type ScenarioResult } from "./run.ts";
export {
  type Expectation,
  parsePosition,
  parseScenario,
  type Scenario,
  type ScriptStep,
  scenarioSchema,
  scriptStepSchema,
} from "./scenario-schema.ts";
export { stepFor } from "./step-for.ts";
