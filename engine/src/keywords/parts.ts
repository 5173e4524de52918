import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { Condition } from "../card/condition.ts";
import type { Cost } from "../card/cost.ts";
import type { Designation } from "../card/designation.ts";
import type { Effect, EffectKind } from "../card/effect.ts";
import type { EventPattern } from "../card/event.ts";
import type { Comparison, Filter } from "../card/filter.ts";
import type { Modification } from "../card/modification.ts";
import type { Of } from "../card/node.ts";
import type { Quantity } from "../card/quantity.ts";
import type { Selector } from "../card/selector.ts";
import type { Color, FlagKeyword, StepName } from "../card/vocabulary.ts";

/** The pieces that keywords are spelled out with. */

export const ENTERS: EventPattern = { on: "enter", subject: "self" };
export const DIES: EventPattern = { on: "move", subject: "self", from: "battlefield", to: "graveyard" };
export const ATTACKS: EventPattern = { on: "attack", subject: "self" };
export const BECOMES_BLOCKED: EventPattern = { on: "blocked", subject: "self" };
export const HITS_A_PLAYER: EventPattern = { on: "damage", subject: "self", other: "players", combat: true };
export const YOUR_UPKEEP: EventPattern = { on: "step", step: "upkeep", player: "you" };
export const YOUR_END_STEP: EventPattern = { on: "step", step: "end", player: "you" };

export const YOUR_CREATURES: Filter = { types: ["creature"], controller: "you" };
export const SACRIFICE_IT: Effect = { kind: "sacrifice", what: "self" };
export const DID: Condition = { kind: "did" };

export const when = (event: EventPattern, ...effects: Effect[]): Ability => ({
  kind: "triggered",
  events: [event],
  effects,
});
export const whenIf = (event: EventPattern, condition: Condition, ...effects: Effect[]): Ability => ({
  kind: "triggered",
  events: [event],
  condition,
  effects,
});
export const asSorcery = (cost: Cost, ...effects: Effect[]): Of<Ability, "activated"> => ({
  kind: "activated",
  cost,
  sorcerySpeed: true,
  effects,
});
export const asLongAs = (condition: Condition, ...modifications: Modification[]): Ability => ({
  kind: "static",
  affects: "self",
  condition,
  modifications,
});

export const entersWith = (counter: string, amount: Quantity, after?: Effect[]): Of<Ability, "replacement"> => ({
  kind: "replacement",
  event: ENTERS,
  change: { kind: "withCounters", counter, amount, ...(after && { after }) },
});

export const all = (filter: Filter): Selector => ({ kind: "all", filter });
export const target = (filter: Filter): Selector => ({ kind: "target", id: 0, filter });
export const resultOf = (of: EffectKind): Selector => ({ kind: "result", of });

export const statOf = (stat: "power" | "toughness" | "life", of: Selector): Quantity => ({ kind: "stat", stat, of });
export const countersOnIt = (counter: string): Quantity => ({ kind: "counters", counter, on: "self" });

export const not = (condition: Condition): Condition => ({ kind: "not", condition });
export const both = (...of: Condition[]): Condition => ({ kind: "and", of });
export const compares = (value: Quantity, is: Comparison, to: Quantity): Condition => ({
  kind: "compare",
  value,
  is,
  to,
});
export const hasCounter = (counter: string): Condition => compares(countersOnIt(counter), "atLeast", 1);
export const itIs = (as: Designation): Condition => ({ kind: "designated", what: "self", as });

export const may = (...effects: Effect[]): Effect => ({ kind: "may", effects });
export const onlyIf = (condition: Condition, ...effects: Effect[]): Effect => ({ kind: "if", condition, effects });
export const put = (amount: Quantity, counter = "+1/+1", on: Selector = "self"): Effect => ({
  kind: "putCounters",
  on,
  counter,
  amount,
});
export const removeOne = (counter: string): Effect => ({ kind: "removeCounters", from: "self", counter, amount: 1 });
export const becomes = (as: Designation, what: Selector = "self"): Effect => ({ kind: "designate", what, as });
export const thisTurn = (what: Selector, ...modifications: Modification[]): Effect => ({
  kind: "modify",
  what,
  modifications,
  duration: "endOfTurn",
});
export const pump = (what: Selector, power: Quantity, toughness = power): Effect =>
  thisTurn(what, { kind: "pump", power, toughness });
export const gains = (...keywords: FlagKeyword[]): Of<Modification, "gain"> => ({
  kind: "gain",
  abilities: keywords.map((keyword) => ({ kind: "keyword", keyword })),
});
export const atNext = (step: StepName, ...effects: Effect[]): Effect => ({
  kind: "delay",
  event: { on: "step", step },
  effects,
});
export const create = (token: Face, amount: Quantity = 1): Of<Effect, "createToken"> => ({
  kind: "createToken",
  token,
  amount,
});

export const creatureToken = (power: number, toughness: number, colors: Color[], ...subtypes: string[]): Face => ({
  name: `${subtypes.join(" ")} Token`,
  colors,
  types: ["creature"],
  subtypes,
  power,
  toughness,
});

/** An optional cost to attack (CR 508.1g), and what follows from paying it. */
export const asItAttacks = (...effects: Effect[]): Of<Ability, "replacement"> => ({
  kind: "replacement",
  event: ATTACKS,
  change: { kind: "first", effects },
});

export const DISCARD: Effect = { kind: "discard", what: { kind: "choose", filter: { zone: "hand" } } };

const FOUND = resultOf("search");

/** Searches for such a card, reveals it and puts it into the hand. */
export const tutor = (filter: Filter): Effect[] => [
  { kind: "search", what: { kind: "choose", filter: { ...filter, zone: "library" } } },
  { kind: "reveal", what: FOUND },
  { kind: "move", what: FOUND, to: "hand" },
  { kind: "shuffle" },
];

export const paid = (cost: string): Condition => ({ kind: "paid", cost });

export const happened = (event: EventPattern): Condition => ({ kind: "happened", event });

export const withActions = (cost: Cost, ...actions: Effect[]): Cost => ({
  ...cost,
  actions: [...(cost.actions ?? []), ...actions],
});

export const oneOfYours = (filter: Filter): Of<Selector, "choose"> => ({
  kind: "choose",
  filter: { ...filter, controller: "you" },
});

export const EXILE_SELF: Effect = { kind: "exile", what: "self" };
