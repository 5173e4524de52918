import type { Ability, Condition, Cost, Effect, Filter, Of, Quantity, ZoneName } from "../card/index.ts";
import { copies, optionalCost, whenCast } from "./casting-parts.ts";
import type { Meanings } from "./meanings.ts";
import {
  creatureToken,
  DID,
  ENTERS,
  happened,
  may,
  oneOfYours,
  onlyIf,
  paid,
  resultOf,
  when,
  whenIf,
  YOUR_UPKEEP,
} from "./parts.ts";
import { FOOD, TREASURE } from "./tokens.ts";

const sacrificing = (filter: Filter): Cost => ({ actions: [{ kind: "sacrifice", what: oneOfYours(filter) }] });

const cheaperForEach = (count: Quantity): Ability => ({
  kind: "static",
  affects: "self",
  zone: "stack",
  modifications: [{ kind: "costChange", amount: { kind: "product", of: [-1, count] } }],
});

/** Instead of going to the graveyard as it resolves. */
const afterResolving = (condition: Condition, to: ZoneName): Of<Ability, "replacement"> => ({
  kind: "replacement",
  event: { on: "move", subject: "self", from: "stack", to: "graveyard" },
  condition: { kind: "and", of: [condition, happened({ on: "resolve", subject: "self" })] },
  change: { kind: "destination", to },
});

const who = "opponents";

/** CR 702.174d-i. */
const GIFTS = {
  card: { kind: "draw", who, amount: 1 },
  Food: { kind: "createToken", who, amount: 1, token: FOOD },
  Treasure: { kind: "createToken", who, amount: 1, token: TREASURE },
  Fish: { kind: "createToken", who, amount: 1, token: creatureToken(1, 1, ["blue"], "Fish"), tapped: true },
  Octopus: { kind: "createToken", who, amount: 1, token: creatureToken(8, 8, ["blue"], "Octopus") },
  "extra turn": { kind: "extraTurn", who },
} satisfies Record<string, Effect>;

const IS_ONE_SHOT: Condition = { kind: "is", what: "self", filter: { types: ["instant", "sorcery"] } };

/** Keywords that add to a spell's cost, take from it, or act as it is cast. */
export const spellKeywords = {
  /** CR 702.33a. */
  kicker: ({ cost }) => [optionalCost("kicker", cost)],
  multikicker: ({ cost }) => [optionalCost("kicker", cost, true)],
  /** CR 702.42a. Paying it chooses every mode: see `rules/casting/modes.ts`. */
  entwine: ({ cost }) => [optionalCost("entwine", cost)],
  /** CR 702.120a. */
  escalate: ({ cost }) => [{ kind: "additionalCost", cost, perExtraMode: true }],
  /** CR 702.27a. */
  buyback: ({ cost }) => [optionalCost("buyback", cost), afterResolving(paid("buyback"), "hand")],
  /** CR 702.56a. */
  replicate({ cost }) {
    // Each instance counts only its own payments (CR 702.56b).
    const name = cost.ownManaCost ? "granted replicate" : "replicate";
    return [optionalCost(name, cost, true), whenCast(copies({ kind: "paid", cost: name }), paid(name))];
  },
  /** CR 702.153a. */
  casualty: ({ amount }) => [
    optionalCost("casualty", sacrificing({ types: ["creature"], power: { is: "atLeast", value: amount } })),
    whenCast(copies(1), paid("casualty")),
  ],
  teamwork: ({ amount }) => [optionalCost("teamwork", { actions: [{ kind: "crew", amount, teamwork: true }] })],
  /** CR 702.78a. */
  conspire: () => [
    optionalCost("conspire", {
      actions: [
        {
          kind: "tap",
          what: {
            ...oneOfYours({ types: ["creature"], tapped: false, shares: { aspect: "color", with: "self" } }),
            count: 2,
          },
        },
      ],
    }),
    whenCast(copies(1), paid("conspire")),
  ],
  /** CR 702.47a: see `rules/casting/splice.ts`. */
  splice: () => [],
  /** CR 702.144a. */
  demonstrate: () => [
    when(
      { on: "cast", subject: "self" },
      may(copies(1)),
      onlyIf(DID, { kind: "copySpell", who: "opponents", what: "self", newTargets: true }),
    ),
  ],
  /** CR 702.60a. */
  ripple: ({ amount }) => [
    when(
      { on: "cast", subject: "self" },
      may(
        { kind: "look", what: { kind: "top", count: amount } },
        { kind: "reveal", what: resultOf("look") },
        {
          kind: "cast",
          what: {
            kind: "choose",
            filter: { zone: "library", among: resultOf("look"), shares: { aspect: "name", with: "self" } },
            upTo: true,
          },
          free: true,
        },
        { kind: "move", what: "rest", to: "library", position: "bottom" },
      ),
    ),
  ],
  /** CR 702.166a. */
  bargain: () => [
    optionalCost("bargain", sacrificing({ anyOf: [{ types: ["artifact", "enchantment"] }, { token: true }] })),
  ],
  /** CR 702.174a-b. */
  gift: ({ gift }) => [
    optionalCost("gift", {}),
    {
      kind: "spell",
      effects: [{ kind: "if", condition: { kind: "and", of: [paid("gift"), IS_ONE_SHOT] }, effects: [GIFTS[gift]] }],
    },
    whenIf(ENTERS, paid("gift"), GIFTS[gift]),
  ],
  /** CR 702.41a, 702.125a. */
  affinity: ({ filter }) => [cheaperForEach({ kind: "count", filter: { ...filter, controller: "you" } })],
  undaunted: () => [cheaperForEach({ kind: "size", of: "opponents" })],
  /** CR 702.51a, 702.66a, 702.126a, 702.132a: see `Help` in `profile/price.ts`. */
  convoke: () => [],
  delve: () => [],
  improvise: () => [],
  assist: () => [],
  /** CR 702.40a. A cast event's amount is the number of spells cast before it this turn. */
  storm: () => [whenCast(copies("eventAmount"))],
  /** CR 702.69a. */
  gravestorm: () => [whenCast(copies({ kind: "events", event: { on: "move", from: "battlefield", to: "graveyard" } }))],
  /** CR 702.85a. */
  cascade: () => [
    whenCast({ kind: "discover", amount: { kind: "stat", stat: "manaValue", of: "self" }, cascade: true }),
  ],
  /** CR 702.88a. */
  rebound: () => [
    {
      ...afterResolving(happened({ on: "cast", subject: "self", from: "hand", player: "you" }), "exile"),
      effects: [
        {
          kind: "delay",
          event: YOUR_UPKEEP,
          effects: [may({ kind: "cast", what: "self", free: true })],
        },
      ],
    },
  ],
  /** CR 702.44a. */
  sunburst: () =>
    (
      [
        ["+1/+1", { types: ["creature"] }],
        ["charge", { notTypes: ["creature"] }],
      ] satisfies [string, Filter][]
    ).map(([counter, filter]) => ({
      kind: "replacement",
      event: { on: "enter", subject: "self" },
      condition: { kind: "is", what: "self", filter },
      change: { kind: "withCounters", counter, amount: { kind: "manaSpent", on: "self", distinct: true } },
    })),
} satisfies Partial<Meanings>;
