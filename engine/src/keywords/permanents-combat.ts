import type { Filter } from "../card/filter.ts";
import type { Quantity } from "../card/quantity.ts";
import type { Meanings } from "./meanings.ts";
import {
  ATTACKS,
  all,
  asItAttacks,
  atNext,
  BECOMES_BLOCKED,
  becomes,
  compares,
  create,
  creatureToken,
  HITS_A_PLAYER,
  happened,
  itIs,
  may,
  not,
  onlyIf,
  pump,
  put,
  resultOf,
  SACRIFICE_IT,
  statOf,
  target,
  when,
  whenIf,
  YOUR_CREATURES,
} from "./parts.ts";

const ATTACKERS: Filter = { types: ["creature"], attacking: true };
const ITS_POWER = statOf("power", "self");
const BLOCKERS: Quantity = { kind: "count", filter: { blocks: "self" } };
const WARRIOR = creatureToken(1, 1, ["red"], "Warrior");

export const combatKeywords = {
  /** CR 702.130a. */
  afflict: ({ amount }) => [when(BECOMES_BLOCKED, { kind: "loseLife", who: "defendingPlayer", amount })],
  /** CR 702.86a. */
  annihilator: ({ amount }) => [
    when(ATTACKS, { kind: "sacrifice", who: "defendingPlayer", what: { kind: "choose", filter: {}, count: amount } }),
  ],
  /** CR 702.91a. */
  "battle cry": () => [when(ATTACKS, pump(all({ ...ATTACKERS, other: true }), 1, 0))],
  /** CR 702.45a. */
  bushido: ({ amount }) => [
    {
      kind: "triggered",
      events: [{ on: "block", subject: "self", batch: true }, BECOMES_BLOCKED],
      effects: [pump("self", amount)],
    },
  ],
  /** CR 702.147a. */
  decayed: () => [
    { kind: "static", affects: "self", modifications: [{ kind: "rule", rule: "cantBlock" }] },
    when(ATTACKS, atNext("endCombat", SACRIFICE_IT)),
  ],
  /** CR 702.105a. */
  dethrone: () => [
    when(
      {
        ...ATTACKS,
        other: "players",
        while: compares(statOf("life", "eventOther"), "atLeast", {
          kind: "stat",
          stat: "life",
          of: "players",
          take: "greatest",
        }),
      },
      put(1),
    ),
  ],
  /** CR 702.154a. */
  enlist: () => [
    asItAttacks(
      {
        kind: "tap",
        what: {
          kind: "choose",
          filter: { ...YOUR_CREATURES, tapped: false, attacking: false, summoningSick: false },
          count: 1,
          upTo: true,
        },
      },
      { kind: "reflexive", effects: [pump("self", statOf("power", resultOf("tap")), 0)] },
    ),
  ],
  /** CR 702.39a. */
  provoke: () => [
    when(
      ATTACKS,
      may(
        {
          kind: "modify",
          what: target({ types: ["creature"], controller: "defendingPlayer" }),
          modifications: [{ kind: "mustBlock", attacker: "self" }],
          duration: "endOfCombat",
        },
        { kind: "untap", what: { kind: "targeted", id: 0 } },
      ),
    ),
  ],
  /** CR 702.189a. */
  firebending: ({ amount }) => [
    when(ATTACKS, { kind: "addMana", options: ["{R}"], times: amount, until: "endOfCombat" }),
  ],
  /** CR 702.23a. */
  rampage: ({ amount }) => [
    when(
      BECOMES_BLOCKED,
      onlyIf(
        compares(BLOCKERS, "atLeast", 2),
        pump("self", { kind: "product", of: [amount, { kind: "sum", of: [BLOCKERS, -1] }] }),
      ),
    ),
  ],
  /** CR 702.83a. */
  exalted: () => [
    when(
      { on: "attack", player: "you", while: compares({ kind: "count", filter: ATTACKERS }, "exactly", 1) },
      pump("eventSubject", 1),
    ),
  ],
  /** CR 702.25a. */
  flanking: () => [
    when({ on: "block", subject: all({ notKeywords: ["flanking"] }), other: "self" }, pump("eventSubject", -1)),
  ],
  /** CR 702.115a. */
  ingest: () => [when(HITS_A_PLAYER, { kind: "exile", who: "eventOther", what: { kind: "top", count: 1 } })],
  /** CR 702.121a, with the one opponent of a two-player game. */
  melee: () => [
    when(
      ATTACKS,
      onlyIf(happened({ on: "attack", player: "you", other: "opponents", since: "beginCombat" }), pump("self", 1)),
    ),
  ],
  /** CR 702.134a. */
  mentor: () => [when(ATTACKS, put(1, "+1/+1", target({ ...ATTACKERS, power: { is: "lessThan", value: ITS_POWER } })))],
  /** CR 702.181a. */
  mobilize: ({ amount }) => [
    when(
      ATTACKS,
      { ...create(WARRIOR, amount), tapped: true, attacking: true },
      atNext("end", { kind: "sacrifice", what: resultOf("createToken") }),
    ),
  ],
  /** CR 702.70a. */
  poisonous: ({ amount }) => [when(HITS_A_PLAYER, put(amount, "poison", "eventOther"))],
  /** CR 702.112a. */
  renown: ({ amount }) => [whenIf(HITS_A_PLAYER, not(itIs("renowned")), put(amount), becomes("renowned"))],
  /** CR 702.149a. */
  training: () => [
    when(
      {
        ...ATTACKS,
        while: { kind: "exists", filter: { ...ATTACKERS, power: { is: "greaterThan", value: ITS_POWER } } },
      },
      put(1),
    ),
  ],
} satisfies Partial<Meanings>;
