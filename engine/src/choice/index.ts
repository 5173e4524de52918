export { defaultAnswer, faultIn } from "./check.ts";
export * from "./decision.ts";
export { randomAnswer } from "./random-answer.ts";
export { answerNaming } from "./spelled-name.ts";
