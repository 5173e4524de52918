import { STEPS } from "../card/index.ts";
import type { Game } from "../state/game.ts";
import { Step } from "../state/layout.ts";
import type { Scenario, ScriptStep } from "./scenario-schema.ts";

export interface Moment {
  readonly turn: number;
  readonly step: Step;
}

/** A script step with its moment worked out. A whole declaration is spread into a cue for each creature. */
export interface Cue extends Moment {
  readonly index: number;
  readonly says: ScriptStep;
}

export const isPast = (game: Game, { turn, step }: Moment): boolean =>
  game.turn > turn || (game.turn === turn && game.step > step);

export const isDeclaration = ({ says }: Cue): boolean => says.attack !== undefined || says.block !== undefined;

export function cuesOf({ position, script = [] }: Scenario): Cue[] {
  let turn = position.turn ?? 1;
  let step: Step = STEPS.indexOf(position.step ?? "main1");
  return script.flatMap((says, index) => {
    turn = says.turn ?? turn;
    if (says.step !== undefined) step = STEPS.indexOf(says.step);
    if (says.attack !== undefined) step = Step.DeclareAttackers;
    if (says.block !== undefined) step = Step.DeclareBlockers;
    const whole = says.attack ?? says.block;
    const parts = Array.isArray(whole) && whole.length > 0 ? whole : [{}];
    return parts.map((part) => ({ index, turn, step, says: { ...says, ...part } }));
  });
}

export const describeCue = ({ index, says }: Cue): string => `script[${index}] ${JSON.stringify(says)}`;
