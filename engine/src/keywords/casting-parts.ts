import type { Ability, Condition, Cost, Effect, Of, Quantity } from "../card/index.ts";
import { oneOfYours } from "./parts.ts";

/** The pieces that the keywords of casting are spelled out with. */

export const DISCARD_SELF: Effect = { kind: "discard", what: "self" };
export const RETURN_SELF: Effect = { kind: "move", what: "self", to: "hand" };

export const RETURN_UNBLOCKED: Effect = {
  kind: "move",
  what: oneOfYours({ types: ["creature"], attacking: true, blocked: false }),
  to: "hand",
};

export const whenCast = (effect: Effect, condition?: Condition): Ability => ({
  kind: "triggered",
  events: [{ on: "cast", subject: "self" }],
  ...(condition && { condition }),
  effects: [effect],
});

export const copies = (amount: Quantity): Effect => ({ kind: "copySpell", what: "self", amount, newTargets: true });

export type Terms = Partial<Of<Ability, "alternativeCost">>;

export const alternative = (name: string, cost: Cost, terms: Terms = {}): Ability => ({
  kind: "alternativeCost",
  name,
  cost,
  ...terms,
});

export const optionalCost = (name: string, cost: Cost, repeatable?: true): Ability => ({
  kind: "additionalCost",
  name,
  cost,
  optional: true,
  ...(repeatable && { repeatable }),
});
