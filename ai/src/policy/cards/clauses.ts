import {
  type Condition,
  type Effect,
  mentions,
  type Of,
  once,
  priceOf,
  type Quantity,
  type Selector,
  scriptOf,
} from "stackwise/engine";
import { Clause, Touch, typical } from "./clause.ts";
import { instructionClauses } from "./instructions.ts";

/** Words for what is not known until an ability resolves, or may be hidden. */
const UNKNOWABLE = [
  "result",
  "resultAmount",
  "eventAmount",
  "each",
  "dealer",
  "choose",
  "top",
  "rest",
  "did",
  "linked",
];
const HIDDEN_ZONES = ["library", "hand", "exile"];

const isKnowable = (part: unknown) => ![...UNKNOWABLE, ...HIDDEN_ZONES].some((word) => mentions(part, word));
const knowable = (quantity: Quantity): Quantity => (isKnowable(quantity) ? quantity : typical(quantity));

interface Context {
  readonly actor: Selector;
  readonly each: Selector;
  readonly when: Condition | null;
  readonly mode: number;
  readonly unless: Quantity | null;
}

function manaToStop({ cost }: Of<Effect, "unless">): Quantity {
  const { mana, times } = priceOf(cost);
  return mana.xs > 0 ? "x" : knowable(times ?? mana.value);
}

/** Whether it is the second half of a flicker. */
const bringsBack = (effect: Effect | undefined) =>
  effect?.kind === "move" &&
  effect.to === "battlefield" &&
  (mentions(effect.what, "result") || mentions(effect.what, "targeted"));

function collect(effects: readonly Effect[], context: Context): Clause[] {
  return effects.flatMap((effect, index): Clause[] => {
    if (effect.kind === "exile" && bringsBack(effects[index + 1]))
      return [within(context, new Clause(Touch.Flicker, effect.what))];
    if (effects[index - 1]?.kind === "exile" && bringsBack(effect)) return [];
    switch (effect.kind) {
      case "if": {
        const { condition } = effect;
        if (!isKnowable(condition)) return collect(effect.effects, context);
        return [
          ...collect(effect.effects, { ...context, when: condition }),
          ...collect(effect.otherwise ?? [], { ...context, when: { kind: "not", condition } }),
        ];
      }
      case "may":
        return collect(effect.effects, { ...context, actor: effect.who ?? context.actor });
      case "pay":
        return collect(effect.cost.actions ?? [], context);
      case "unless":
        return collect(effect.effects, { ...context, unless: manaToStop(effect) });
      case "forEach":
        return collect(effect.effects, { ...context, each: effect.of });
      case "vote":
        return collect(effect.outcomes.at(-1)?.effects ?? [], context);
      case "repeat":
        return collect(effect.effects, context);
      case "rollDie":
        return collect(effect.table?.[0]?.effects ?? [], context);
      case "modal":
        return effect.modes.flatMap((option, mode) => collect(option.effects, { ...context, mode }));
      case "oneOf":
        return collect(effect.options[0] ?? [], { ...context, actor: effect.who ?? context.actor });
      case "reflexive":
        return scriptOf(effect.effects).targets.length === 0 ? collect(effect.effects, context) : [];
      default:
        return instructionClauses(effect, context.actor, context.each).map((clause) => within(context, clause));
    }
  });
}

function within({ when, mode, unless }: Context, clause: Clause): Clause {
  const amount = knowable(clause.amount);
  return Object.assign(clause, { amount, toughness: knowable(clause.toughness), when, mode, unless });
}

/** A rough reading of instructions that have yet to be used. What is on the stack is read through reach instead. */
export const clausesOf = once((effects: readonly Effect[]): readonly Clause[] =>
  collect(effects, { actor: "you", each: "each", when: null, mode: -1, unless: null }),
);
