import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { Cost } from "../card/cost.ts";
import { cumulativeCost } from "../card/cumulative.ts";
import type { Meanings } from "./meanings.ts";
import {
  all,
  asLongAs,
  asSorcery,
  becomes,
  both,
  compares,
  countersOnIt,
  create,
  creatureToken,
  DID,
  DIES,
  ENTERS,
  entersWith,
  gains,
  happened,
  hasCounter,
  may,
  not,
  onlyIf,
  put,
  removeOne,
  resultOf,
  SACRIFICE_IT,
  statOf,
  target,
  when,
  whenIf,
  YOUR_CREATURES,
  YOUR_UPKEEP,
} from "./parts.ts";

const SERVO: Face = { ...creatureToken(1, 1, [], "Servo"), types: ["artifact", "creature"] };

const returnsWith = (counter: string): Ability[] => [
  whenIf(DIES, not(hasCounter(counter)), {
    kind: "move",
    what: "self",
    to: "battlefield",
    toOwner: true,
    withCounters: { counter, amount: 1 },
  }),
];

const spentMore = (stat: "power" | "toughness") =>
  compares({ kind: "manaSpent", on: "eventSubject" }, "greaterThan", statOf(stat, "self"));

const isGreater = (stat: "power" | "toughness") =>
  compares(statOf(stat, "eventSubject"), "greaterThan", statOf(stat, "self"));

export const counterKeywords = {
  /** CR 702.38a. */
  amplify: ({ amount }) => [
    entersWith("+1/+1", { kind: "product", of: [amount, { kind: "size", of: resultOf("reveal") }] }, [
      {
        kind: "reveal",
        what: {
          kind: "choose",
          filter: { zone: "hand", controller: "you", other: true, shares: { aspect: "creatureType", with: "self" } },
          upTo: true,
        },
      },
    ]),
  ],
  /** CR 702.191a. */
  increment: () => [
    whenIf(
      { on: "cast", player: "you" },
      both(
        { kind: "is", what: "self", filter: { types: ["creature"] } },
        { kind: "or", of: [spentMore("power"), spentMore("toughness")] },
      ),
      put(1),
    ),
  ],
  /** CR 702.54a. */
  bloodthirst: ({ amount }) => [
    { ...entersWith("+1/+1", amount), condition: happened({ on: "damage", other: "opponents" }) },
  ],
  /** CR 702.24a. */
  "cumulative upkeep": ({ cost }) => [
    whenIf(YOUR_UPKEEP, { kind: "isIn", what: "self", zone: "battlefield" }, put(1, "age"), {
      kind: "unless",
      cost: cumulativeCost(cost) as Cost,
      effects: [SACRIFICE_IT],
    }),
  ],
  /** CR 702.82a, 702.82c. */
  devour: ({ amount, filter = YOUR_CREATURES }) => [
    entersWith("+1/+1", { kind: "product", of: [amount, { kind: "size", of: resultOf("sacrifice") }] }, [
      { kind: "sacrifice", what: { kind: "choose", filter, upTo: true } },
    ]),
  ],
  /** CR 702.100a. */
  evolve: () => [
    whenIf(
      { on: "enter", subject: all(YOUR_CREATURES) },
      { kind: "or", of: [isGreater("power"), isGreater("toughness")] },
      put(1),
    ),
  ],
  /** CR 702.123a. */
  fabricate: ({ amount }) => [when(ENTERS, may(put(amount)), onlyIf(not(DID), create(SERVO, amount)))],
  /** CR 702.32a. */
  fading: ({ amount }) => [
    entersWith("fade", amount),
    when(YOUR_UPKEEP, removeOne("fade"), onlyIf(not(DID), SACRIFICE_IT)),
  ],
  /** CR 702.58a. */
  graft: ({ amount }) => [
    entersWith("+1/+1", amount),
    whenIf(
      { on: "enter", subject: all({ types: ["creature"], other: true }) },
      hasCounter("+1/+1"),
      onlyIf(
        { kind: "isIn", what: "eventSubject", zone: "battlefield" },
        may(removeOne("+1/+1"), put(1, "+1/+1", "eventSubject")),
      ),
    ),
  ],
  /** CR 702.43a. */
  modular: ({ amount }) => [
    entersWith("+1/+1", amount),
    when(DIES, may(put(countersOnIt("+1/+1"), "+1/+1", target({ allTypes: ["artifact", "creature"] })))),
  ],
  /** CR 702.107a. */
  outlast: ({ cost }) => [asSorcery({ ...cost, tap: true }, put(1))],
  /** CR 702.79a, 702.93a. */
  persist: () => returnsWith("-1/-1"),
  undying: () => returnsWith("+1/+1"),
  /** CR 702.156a. */
  ravenous: () => [entersWith("+1/+1", "x"), whenIf(ENTERS, compares("x", "atLeast", 5), { kind: "draw", amount: 1 })],
  /** CR 702.136a. */
  riot: () => [
    {
      ...entersWith("+1/+1", 1),
      optional: true,
      otherwise: [{ kind: "modify", what: "self", modifications: [gains("haste")] }],
    },
  ],
  /** CR 702.104a. */
  tribute: ({ amount }) => [
    entersWith("+1/+1", { kind: "either", condition: DID, yes: amount, no: 0 }, [
      { kind: "may", who: { kind: "choose", players: "opponents" }, effects: [becomes("tribute paid")] },
    ]),
  ],
  /** CR 702.98a. */
  unleash: () => [
    { ...entersWith("+1/+1", 1), optional: true },
    asLongAs(hasCounter("+1/+1"), { kind: "rule", rule: "cantBlock" }),
  ],
  /** CR 702.63a. */
  vanishing: ({ amount }) => [
    entersWith("time", amount),
    whenIf(YOUR_UPKEEP, hasCounter("time"), removeOne("time")),
    when({ on: "removeCounters", subject: "self", counter: "time", while: not(hasCounter("time")) }, SACRIFICE_IT),
  ],
} satisfies Partial<Meanings>;
