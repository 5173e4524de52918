export { advanceOrPass, playoutAnswer } from "./playout.ts";
export { greedyAnswer, greedyPlan, PASSING, type Plan, passesAtOnce, type RankedAnswer, rankAnswers } from "./rank.ts";
