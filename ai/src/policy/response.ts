import type { Answer, Game } from "stackwise/engine";
import { counterVerdicts } from "./counter.ts";
import type { Outlook } from "./outlook.ts";
import { removalVerdicts } from "./removal.ts";
import { entriesActingOn, threatVerdicts } from "./threat.ts";
import { announce } from "./trial.ts";
import type { Verdict, VerdictKind } from "./verdict.ts";

/** All that the stack helpers say of a move, just announced in `after`. */
export function verdictsOn(outlook: Outlook, after: Game): Verdict[] {
  return [...removalVerdicts(outlook, after), ...counterVerdicts(outlook, after), ...threatVerdicts(outlook, after)];
}

const PRESSING: readonly VerdictKind[] = ["twoForOne", "counters", "foils", "canPay", "saves", "survives", "cashesIn"];

/** Whether a move has to be made now, with the stack as it is, or can as well wait until it has resolved. */
export function isPressing(outlook: Outlook, answers: readonly Answer[]): boolean {
  const verdicts = verdictsOn(outlook, announce(outlook, answers));
  if (verdicts.some(({ kind }) => kind === "keepCounter")) return false;
  return verdicts.some(
    ({ kind, subject }) =>
      PRESSING.includes(kind) || (kind === "kills" && entriesActingOn(outlook, subject).length > 0),
  );
}
