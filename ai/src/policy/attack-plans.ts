import { type Answer, Aspect, type AttackDecision, legalMoves, once, type Profile, profileOf } from "stackwise/engine";
import { isSameAnswer, type Scored } from "./alternatives.ts";
import { purposeOf, Window } from "./cards/purpose.ts";
import { AttackPlanner } from "./combat/attacks.ts";
import { type Fighter, NOBODY } from "./combat/fighter.ts";
import type { Outlook } from "./outlook.ts";
import { tryLine } from "./trial.ts";
import { WIN } from "./worth.ts";

export interface AttackPlan extends Scored {
  readonly wins: boolean;
}

/** Plans that differ from the best by one creature: at least this many are weighed. */
const LEAST_CHANGES = 4;
/** The engine is asked only about plans within this many points of the best. */
const IN_CONTENTION = 4;

/** Whom to attack is a rule of thumb, and the other choice ranks this far behind it. */
const OTHER_DEFENDER = 1;

const actsInCombat = once(
  ({ statics, triggers }: Profile) =>
    statics.some(({ reads }) => reads & Aspect.Combat) ||
    triggers.some(({ on }) => on !== "step" && on !== "cast" && on !== "draw" && on !== "enter"),
);

/** Whether the seat has tricks, or attackers with abilities, of which the planner knows nothing. */
function isBeyondPlanner({ game, seat }: Outlook, able: readonly Fighter[]): boolean {
  return (
    able.some(({ id }) => actsInCombat(profileOf(game, id))) ||
    legalMoves(game, seat).some(({ action }) => purposeOf(action).windows & Window.AfterBlocks)
  );
}

/** Distinct attacks, in no order: the planner's best and its neighbours, none, all-in, and the best at another defender. */
export function attackPlans(
  outlook: Outlook,
  decision: AttackDecision,
  limit: number,
): { plans: AttackPlan[]; none: Answer; allIn: Answer } {
  const planner = new AttackPlanner(outlook, decision);
  const { able } = planner;
  const best = planner.improved(planner.quick(), able);
  const [none, allIn] = [planner.answer(NOBODY), planner.answer(able)];
  const needsTrials = isBeyondPlanner(outlook, able);
  const changes = able
    .slice(0, limit > 1 || needsTrials ? Math.max(limit, LEAST_CHANGES) : 0)
    .map((changed) => able.filter((fighter) => best.includes(fighter) !== (fighter === changed)));
  const plans: AttackPlan[] = [];
  for (const attackers of [best, able, NOBODY, ...changes]) {
    const answer = planner.answer(attackers);
    if (plans.some((plan) => isSameAnswer(plan.answer, answer))) continue;
    const score = planner.worth(attackers);
    plans.push({ answer, score, wins: score > WIN / 4 });
  }
  if (plans.some(({ wins }) => wins)) return { plans, none, allIn };
  const weighed = needsTrials ? triedOut(outlook, plans) : plans;
  if (limit > 1 && decision.defenders.length > 1 && best.length > 0) {
    const [{ score }] = weighed as [AttackPlan];
    weighed.push({ answer: planner.answer(best, true), score: score - OTHER_DEFENDER, wins: false });
  }
  return { plans: weighed, none, allIn };
}

/** Averages the planner's scores with what the engine shows when the seat goes on to use its tricks. */
function triedOut(outlook: Outlook, plans: AttackPlan[]): AttackPlan[] {
  const most = Math.max(...plans.map(({ score }) => score));
  const contenders = plans.filter(({ score }) => score > most - IN_CONTENTION);
  if (contenders.length < 2) return plans;
  const standings = contenders.map(({ answer }) => tryLine(outlook, [answer], outlook.parameters).standing);
  const offset = most - Math.max(...standings);
  return plans.map((plan) => {
    const standing = standings[contenders.indexOf(plan)];
    return standing === undefined ? plan : { ...plan, score: (plan.score + standing + offset) / 2 };
  });
}
