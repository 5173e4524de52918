export { withKill } from "./lethal.ts";
export { cueOf, type Foreseen, mix, PASSING, type Plan } from "./plan.ts";
export { advanceOrPass, blindAnswer, playoutAnswer } from "./playout.ts";
export { greedyPlan, passesAtOnce, type RankedAnswer, rankAnswers, rankContenders } from "./rank.ts";
export { policyWork } from "./trial.ts";
