export { isChoice } from "./choices.ts";
export { isLandDrop } from "./lands.ts";
export { WinSearch } from "./lethal.ts";
export { holdsSurprise } from "./moves.ts";
export { outlookOf } from "./outlook.ts";
export { cueOf, type Foreseen, mix, type Plan } from "./plan.ts";
export { advanceOrPass, blindAnswer, playoutAnswer } from "./playout.ts";
export { Breadth } from "./priority.ts";
export { greedyPlan, isSamePlan, passesAtOnce, type RankedAnswer, rankAnswers } from "./rank.ts";
