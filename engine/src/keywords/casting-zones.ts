import type { Ability, Cost, Effect, Filter, Modification, Of } from "../card/index.ts";
import { alternative, type Terms } from "./casting-parts.ts";
import type { Meanings } from "./meanings.ts";
import {
  DID,
  happened,
  hasCounter,
  may,
  removeOne,
  resultOf,
  withActions,
  YOUR_CREATURES,
  YOUR_UPKEEP,
} from "./parts.ts";

const fromGraveyard = (name: string, cost: Cost, terms: Terms = {}) =>
  alternative(name, cost, { from: "graveyard", ...terms });

const discarding = (filter: Filter): Cost => ({
  actions: [{ kind: "discard", what: { kind: "choose", filter: { ...filter, zone: "hand" } } }],
});

const exileToCastLater = (permission: Of<Modification, "mayPlay">, faceDown?: true): Effect[] => [
  { kind: "exile", what: "self", ...(faceDown && { faceDown }) },
  { kind: "modify", what: "self", modifications: [permission] },
];

/** Keywords that let a card be cast from the graveyard or from exile. */
export const otherZoneKeywords = {
  /** CR 702.34a. */
  flashback: ({ cost }) => [fromGraveyard("flashback", cost, { exileAfter: true })],
  /** CR 702.138a. */
  escape: ({ cost }) => [fromGraveyard("escape", cost)],
  /** CR 702.146a. */
  disturb: ({ cost }) => [fromGraveyard("disturb", cost, { becomes: "transformed" })],
  /** CR 702.81a. */
  retrace: () => [fromGraveyard("retrace", discarding({ types: ["land"] }), { inAddition: true })],
  /** CR 702.133a. */
  "jump-start": () => [fromGraveyard("jump-start", discarding({}), { inAddition: true, exileAfter: true })],
  /** CR 702.180a. */
  harmonize: ({ cost }) => [
    fromGraveyard("harmonize", withActions(cost, { kind: "tap", what: resultOf("choose") }), {
      exileAfter: true,
      discount: { filter: { ...YOUR_CREATURES, tapped: false }, stat: "power", optional: true },
    }),
  ],
  /** CR 702.187b. */
  mayhem: ({ cost }) => [fromGraveyard("mayhem", cost, { condition: happened({ on: "discard", subject: "self" }) })],
  /** CR 702.127a. */
  aftermath: () => [
    { kind: "castOnlyIf", condition: { kind: "isIn", what: "self", zone: "graveyard" } },
    fromGraveyard("aftermath", {}, { inAddition: true }),
    {
      kind: "replacement",
      event: { on: "move", subject: "self", from: "stack" },
      change: { kind: "destination", to: "exile" },
    },
  ],
  /** CR 702.35a. */
  madness: ({ cost }) => [
    { kind: "replacement", event: { on: "discard", subject: "self" }, change: { kind: "destination", to: "exile" } },
    alternative("madness", cost, { from: "exile", offered: true }),
    {
      kind: "triggered",
      events: [{ on: "discard", subject: "self", to: "exile" }],
      effects: [
        may({ kind: "cast", what: "self", using: "madness" }),
        {
          kind: "if",
          condition: { kind: "not", condition: DID },
          effects: [{ kind: "move", what: "self", to: "graveyard" }],
        },
      ],
    },
  ],
  /** CR 702.170a, 702.170d. */
  plot: ({ cost }) => [
    {
      kind: "specialAction",
      name: "plot",
      zone: "hand",
      sorcerySpeed: true,
      cost,
      effects: exileToCastLater({ kind: "mayPlay", spellsOnly: true, free: true, as: "plot" }),
    },
  ],
  /** CR 702.143a. */
  foretell: ({ cost }) => [
    alternative("foretell", cost, { from: "exile", offered: true }),
    {
      kind: "specialAction",
      name: "foretell",
      zone: "hand",
      condition: { kind: "turnOf", who: "you" },
      cost: { mana: "{2}" },
      effects: exileToCastLater({ kind: "mayPlay", using: "foretell", later: true }, true),
    },
  ],
  /** CR 702.62a. */
  suspend: ({ amount = 0, cost }) => [
    ...(cost
      ? [
          {
            kind: "specialAction",
            name: "suspend",
            zone: "hand",
            whenCastable: true,
            cost,
            effects: [{ kind: "exile", what: "self", withCounters: { counter: "time", amount } }],
          } satisfies Ability,
        ]
      : []),
    {
      kind: "triggered",
      zone: "exile",
      events: [YOUR_UPKEEP],
      condition: hasCounter("time"),
      effects: [removeOne("time")],
    },
    {
      kind: "triggered",
      zone: "exile",
      events: [{ on: "removeCounters", subject: "self", counter: "time" }],
      condition: { kind: "not", condition: hasCounter("time") },
      effects: [may({ kind: "cast", what: "self", free: true, orPlay: true, haste: true })],
    },
  ],
} satisfies Partial<Meanings>;

export const GAIN_SUSPEND: Of<Effect, "modify"> = {
  kind: "modify",
  what: "self",
  modifications: [{ kind: "gain", abilities: [{ kind: "keyword", keyword: "suspend" }] }],
};
