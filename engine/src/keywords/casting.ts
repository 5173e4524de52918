import type { Ability, Cost, Effect } from "../card/index.ts";
import type { Meanings } from "./meanings.ts";

const faceDownPair = (name: string, cost: Cost, ...also: Effect[]): Ability[] => [
  { kind: "alternativeCost", name, cost: { mana: "{3}" }, faceDown: true },
  {
    kind: "specialAction",
    name: "turnFaceUp",
    cost,
    whileFaceDown: true,
    effects: [{ kind: "turnFaceUp", what: "self" }, ...also],
  },
];

export const castingKeywords = {
  /** CR 702.29a. */
  cycling: ({ cost }) => [
    {
      kind: "activated",
      zone: "hand",
      cost: { ...cost, actions: [...(cost.actions ?? []), { kind: "discard", what: "self" }] },
      effects: [{ kind: "draw", amount: 1 }],
    },
  ],
  /** CR 702.33a. */
  kicker: ({ cost }) => [{ kind: "additionalCost", name: "kicker", cost, optional: true }],
  multikicker: ({ cost }) => [{ kind: "additionalCost", name: "kicker", cost, optional: true, repeatable: true }],
  /** CR 702.34a. */
  flashback: ({ cost }) => [{ kind: "alternativeCost", name: "flashback", cost, from: "graveyard", exileAfter: true }],
  /** CR 702.35a. */
  madness: ({ cost }) => [
    { kind: "replacement", event: { on: "discard", subject: "self" }, change: { kind: "destination", to: "exile" } },
    { kind: "alternativeCost", name: "madness", cost, from: "exile", offered: true },
    {
      kind: "triggered",
      events: [{ on: "discard", subject: "self", to: "exile" }],
      effects: [
        { kind: "may", effects: [{ kind: "cast", what: "self", using: "madness" }] },
        {
          kind: "if",
          condition: { kind: "not", condition: { kind: "did" } },
          effects: [{ kind: "move", what: "self", to: "graveyard" }],
        },
      ],
    },
  ],
  /** CR 702.37a-b, 702.168a. */
  morph: ({ cost }) => faceDownPair("morph", cost),
  megamorph: ({ cost }) =>
    faceDownPair("megamorph", cost, { kind: "putCounters", on: "self", counter: "+1/+1", amount: 1 }),
  disguise: ({ cost }) => faceDownPair("disguise", cost),
  /** CR 702.40a. A cast event's amount is the number of spells cast before it this turn. */
  storm: () => [
    {
      kind: "triggered",
      events: [{ on: "cast", subject: "self" }],
      effects: [{ kind: "copySpell", what: "self", amount: "eventAmount", newTargets: true }],
    },
  ],
  /** CR 702.42a. Paying it chooses every mode: see `rules/casting/announce.ts`. */
  entwine: ({ cost }) => [{ kind: "additionalCost", name: "entwine", cost, optional: true }],
  /** CR 702.170a, 702.170d. */
  plot: ({ cost }) => [
    {
      kind: "specialAction",
      name: "plot",
      zone: "hand",
      sorcerySpeed: true,
      cost,
      effects: [
        { kind: "exile", what: "self" },
        {
          kind: "modify",
          what: "self",
          modifications: [{ kind: "mayPlay", spellsOnly: true, free: true, as: "plot" }],
        },
      ],
    },
  ],
} satisfies Partial<Meanings>;
