import type { Ability, Cost, Effect, Of, Quantity, Selector } from "../card/index.ts";
import { alternativeCostKeywords } from "./casting-alternatives.ts";
import { spellKeywords } from "./casting-costs.ts";
import { DISCARD_SELF, RETURN_SELF, RETURN_UNBLOCKED } from "./casting-parts.ts";
import { otherZoneKeywords } from "./casting-zones.ts";
import type { Meanings } from "./meanings.ts";
import { atNext, DID, EXILE_SELF, gains, may, resultOf, tutor, withActions } from "./parts.ts";

const fromHand = (keyword: string, cost: Cost, ...effects: Effect[]): Of<Ability, "activated"> => ({
  kind: "activated",
  keyword,
  zone: "hand",
  cost: withActions(cost, DISCARD_SELF),
  effects,
});

const countersOnTarget = (amount: Quantity): Effect => ({
  kind: "putCounters",
  on: { kind: "target", id: 0, filter: { types: ["creature"] } },
  counter: "+1/+1",
  amount,
});

const RETURNED: Selector = resultOf("move");

/** Keywords for what a card does from the hand or the graveyard without being cast. */
const uncastKeywords = {
  /** CR 702.29a, 702.29e. */
  cycling: ({ cost }) => [fromHand("cycling", cost, { kind: "draw", amount: 1 })],
  typecycling: ({ filter, cost }) => [fromHand("cycling", cost, ...tutor(filter))],
  /** CR 702.53a. */
  transmute: ({ cost }) => [
    {
      ...fromHand(
        "transmute",
        cost,
        ...tutor({ manaValue: { is: "exactly", value: { kind: "stat", stat: "manaValue", of: "self" } } }),
      ),
      sorcerySpeed: true,
    },
  ],
  /** CR 702.77a. */
  reinforce: ({ amount, cost }) => [fromHand("reinforce", cost, countersOnTarget(amount))],
  /** CR 702.49a. */
  ninjutsu: ({ cost }) => [
    {
      kind: "activated",
      keyword: "ninjutsu",
      zone: "hand",
      cost: withActions(cost, { kind: "reveal", what: "self" }, RETURN_UNBLOCKED),
      effects: [{ kind: "relieveAttacker", what: "self" }],
    },
  ],
  /** CR 702.84a. */
  unearth: ({ cost }) => [
    {
      kind: "activated",
      keyword: "unearth",
      zone: "graveyard",
      sorcerySpeed: true,
      cost,
      effects: [
        { kind: "move", what: "self", to: "battlefield" },
        { kind: "modify", what: RETURNED, modifications: [gains("haste")] },
        {
          kind: "replace",
          replacement: {
            event: { on: "move", subject: RETURNED, from: "battlefield" },
            change: { kind: "destination", to: "exile" },
          },
          once: true,
        },
        atNext("end", { kind: "exile", what: RETURNED }),
      ],
    },
  ],
  /** CR 702.97a. */
  scavenge: ({ cost }) => [
    {
      kind: "activated",
      keyword: "scavenge",
      zone: "graveyard",
      sorcerySpeed: true,
      cost: withActions(cost, EXILE_SELF),
      effects: [countersOnTarget({ kind: "stat", stat: "power", of: "self" })],
    },
  ],
  /** CR 702.52a. */
  dredge: ({ amount }) => [
    {
      kind: "replacement",
      zone: "graveyard",
      event: { on: "draw", player: "you" },
      condition: {
        kind: "compare",
        value: { kind: "count", filter: { zone: "library", controller: "you" } },
        is: "atLeast",
        to: amount,
      },
      optional: true,
      change: { kind: "skip" },
      effects: [{ kind: "mill", amount }, RETURN_SELF],
    },
  ],
  /** CR 702.59a. */
  recover: ({ cost }) => [
    {
      kind: "triggered",
      zone: "graveyard",
      events: [
        {
          on: "move",
          subject: { kind: "all", filter: { types: ["creature"], owner: "you" } },
          from: "battlefield",
          to: "graveyard",
        },
      ],
      effects: [
        may({ kind: "pay", cost }),
        { kind: "if", condition: DID, effects: [RETURN_SELF], otherwise: [EXILE_SELF] },
      ],
    },
  ],
} satisfies Partial<Meanings>;

export const castingKeywords = {
  ...alternativeCostKeywords,
  ...otherZoneKeywords,
  ...spellKeywords,
  ...uncastKeywords,
};
