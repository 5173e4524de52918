export { playoutAnswer } from "./playout.ts";
export { greedyAnswer, greedyPlan, type Plan, passesAtOnce, type RankedAnswer, rankAnswers } from "./rank.ts";
