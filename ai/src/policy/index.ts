export { advanceOrPass, blindAnswer, playoutAnswer } from "./playout.ts";
export {
  greedyAnswer,
  greedyPlan,
  PASSING,
  type Plan,
  passesAtOnce,
  type RankedAnswer,
  rankAnswers,
  rankContenders,
} from "./rank.ts";
export { policyWork } from "./trial.ts";
