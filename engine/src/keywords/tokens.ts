import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { Cost } from "../card/cost.ts";
import type { Effect } from "../card/effect.ts";
import type { Modification } from "../card/modification.ts";
import type { Of } from "../card/node.ts";
import type { Quantity } from "../card/quantity.ts";
import {
  ATTACKS,
  compares,
  DIES,
  DISCARD,
  gains,
  put,
  resultOf,
  SACRIFICE_IT,
  statOf,
  target,
  thisTurn,
  when,
  whenIf,
  withActions,
  YOUR_CREATURES,
} from "./parts.ts";

const ANY_COLOR: Effect = { kind: "addMana", options: ["{W}", "{U}", "{B}", "{R}", "{G}"] };
const DRAW: Effect = { kind: "draw", amount: 1 };
const SCRY: Effect = { kind: "scry", amount: 1 };

const artifact = (subtype: string, ability: Ability): Face => ({
  name: `${subtype} Token`,
  types: ["artifact"],
  subtypes: [subtype],
  abilities: [ability],
});

const sacrificeFor = (cost: Cost, ...effects: Effect[]): Of<Ability, "activated"> => ({
  kind: "activated",
  cost: withActions(cost, SACRIFICE_IT),
  effects,
});

const atSorcerySpeed = (cost: Cost, ...effects: Effect[]): Ability => ({
  ...sacrificeFor(cost, ...effects),
  sorcerySpeed: true,
});

export const TREASURE = artifact("Treasure", sacrificeFor({ tap: true }, ANY_COLOR));
export const FOOD = artifact("Food", sacrificeFor({ mana: "{2}", tap: true }, { kind: "gainLife", amount: 3 }));
export const CLUE = artifact("Clue", sacrificeFor({ mana: "{2}" }, DRAW));

/** CR 111.10, each known by its subtype. */
export const PREDEFINED_TOKENS: readonly Face[] = [
  TREASURE,
  CLUE,
  artifact("Gold", sacrificeFor({}, ANY_COLOR)),
  FOOD,
  artifact("Powerstone", {
    kind: "activated",
    cost: { tap: true },
    effects: [
      { kind: "addMana", options: ["{C}"], only: { spells: { types: ["artifact"] }, sources: {}, other: true } },
    ],
  }),
  artifact("Blood", sacrificeFor({ mana: "{1}", tap: true, actions: [DISCARD] }, DRAW)),
  { ...artifact("Shard", sacrificeFor({ mana: "{2}" }, SCRY, DRAW)), types: ["enchantment"] },
  artifact(
    "Junk",
    atSorcerySpeed(
      { tap: true },
      { kind: "exile", what: { kind: "top", count: 1 } },
      thisTurn(resultOf("exile"), { kind: "mayPlay" }),
    ),
  ),
  artifact(
    "Lander",
    sacrificeFor(
      { mana: "{2}", tap: true },
      { kind: "search", what: { kind: "choose", filter: { zone: "library", supertypes: ["basic"], types: ["land"] } } },
      { kind: "move", what: resultOf("search"), to: "battlefield", tapped: true },
      { kind: "shuffle" },
    ),
  ),
  artifact("Map", atSorcerySpeed({ mana: "{1}", tap: true }, { kind: "explore", what: target(YOUR_CREATURES) })),
  artifact("Mutagen", atSorcerySpeed({ mana: "{1}", tap: true }, put(1, "+1/+1", target({ types: ["creature"] })))),
];

/** CR 111.10i. */
export const INCUBATOR = {
  token: artifact("Incubator", {
    kind: "activated",
    cost: { mana: "{2}" },
    effects: [{ kind: "transform", what: "self" }],
  }),
  back: {
    name: "Phyrexian Token",
    types: ["artifact", "creature"],
    subtypes: ["Phyrexian"],
    power: 0,
    toughness: 0,
  } satisfies Face,
};

const role = (name: string, modifications: Modification[], ...others: Ability[]): Face => ({
  name,
  types: ["enchantment"],
  subtypes: ["Aura", "Role"],
  abilities: [
    { kind: "keyword", keyword: "enchant", filter: { types: ["creature"] } },
    { kind: "static", affects: "attached", modifications },
    ...others,
  ],
});

const plus = (amount: Quantity): Modification => ({ kind: "pump", power: amount, toughness: amount });
const has = (ability: Ability): Modification => ({ kind: "gain", abilities: [ability] });

/** CR 111.10j-r. */
export const ROLES: readonly Face[] = [
  role("Cursed", [{ kind: "setStats", power: 1, toughness: 1 }]),
  role("Monster", [plus(1), gains("trample")]),
  role("Royal", [plus(1), has({ kind: "keyword", keyword: "ward", cost: { mana: "{1}" } })]),
  role("Sorcerer", [plus(1), has(when(ATTACKS, SCRY))]),
  role("Virtuous", [plus({ kind: "count", filter: { types: ["enchantment"], controller: "you" } })]),
  role("Wicked", [plus(1)], when(DIES, { kind: "loseLife", who: "opponents", amount: 1 })),
  role("Young Hero", [has(whenIf(ATTACKS, compares(statOf("toughness", "self"), "atMost", 3), put(1)))]),
];

export const isPredefined = (face: unknown): boolean =>
  [...PREDEFINED_TOKENS, ...ROLES, INCUBATOR.token].some((known) => JSON.stringify(known) === JSON.stringify(face));
