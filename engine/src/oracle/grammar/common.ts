import { type CardType, type Condition, STEPS, type StepName } from "../../card/index.ts";
import { phrase } from "../syntax/phrase.ts";

/** Pieces of definitions that several families spell out. */

export const PERMANENT_TYPES: CardType[] = ["artifact", "battle", "creature", "enchantment", "land", "planeswalker"];

export const DYING = { on: "move", from: "battlefield", to: "graveyard" } as const;

export const YOUR_TURN = { kind: "turnOf", who: "you" } as const;

export const MAIN_PHASE = { kind: "step", steps: ["main1", "main2"] } satisfies Condition;

export const YOUR_MAIN_PHASE = { kind: "and", of: [YOUR_TURN, MAIN_PHASE] } satisfies Condition;

/** It is one of the steps from `first` to `last`. */
export const steps = (first: StepName, last: StepName) => ({
  kind: "step" as const,
  steps: STEPS.slice(STEPS.indexOf(first), STEPS.indexOf(last) + 1),
});

/** A phrase for a keyword ability, whose name is `name` or else comes from the template. */
export const keyword = (template: string, name?: string) =>
  phrase(template, { kind: "keyword", ...(name && { keyword: name }) });
