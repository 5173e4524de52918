import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { Condition } from "../card/condition.ts";
import type { Filter } from "../card/filter.ts";
import type { Selector } from "../card/selector.ts";
import type { Meanings } from "./meanings.ts";
import {
  all,
  both,
  compares,
  create,
  creatureToken,
  DID,
  DIES,
  ENTERS,
  gains,
  happened,
  hasCounter,
  itIs,
  may,
  not,
  oneOfYours,
  onlyIf,
  pump,
  resultOf,
  SACRIFICE_IT,
  target,
  tutor,
  when,
  whenIf,
  YOUR_CREATURES,
  YOUR_UPKEEP,
} from "./parts.ts";
import { artifactKeywords } from "./permanents-artifacts.ts";
import { combatKeywords } from "./permanents-combat.ts";
import { copyKeywords } from "./permanents-copies.ts";
import { counterKeywords } from "./permanents-counters.ts";
import { sectionKeywords } from "./permanents-sections.ts";

const SPIRIT: Face = { ...creatureToken(1, 1, ["white", "black"], "Spirit"), abilities: gains("flying").abilities };

const UNPAIRED: Filter = { ...YOUR_CREATURES, not: { designation: "paired" } };
const ANOTHER_UNPAIRED: Filter = { ...UNPAIRED, other: true };

const isUnpaired = (among: Selector): Condition => ({ kind: "exists", filter: { ...UNPAIRED, among } });

const nothing = (): Ability[] => [];

export const permanentKeywords = {
  ...artifactKeywords,
  ...combatKeywords,
  ...copyKeywords,
  ...counterKeywords,
  ...sectionKeywords,
  /** CR 702.135a. */
  afterlife: ({ amount }) => [when(DIES, create(SPIRIT, amount))],
  /** CR 702.72a. */
  champion: ({ filter }) => [
    when(ENTERS, {
      kind: "unless",
      cost: {
        actions: [{ kind: "exile", what: oneOfYours({ ...filter, other: true }) }],
      },
      effects: [SACRIFICE_IT],
    }),
    when(
      { on: "move", subject: "self", from: "battlefield" },
      { kind: "move", what: "linked", to: "battlefield", toOwner: true },
    ),
  ],
  /** CR 702.30a. */
  echo: ({ cost }) => [whenIf(YOUR_UPKEEP, itIs("newcomer"), { kind: "unless", cost, effects: [SACRIFICE_IT] })],
  /** CR 702.110a. */
  exploit: () => [when(ENTERS, may({ kind: "exploit" }))],
  /** CR 702.101a. */
  extort: () => [
    when(
      { on: "cast", player: "you" },
      may({ kind: "pay", cost: { mana: "{W/B}" } }),
      onlyIf(
        DID,
        { kind: "loseLife", who: "opponents", amount: 1 },
        { kind: "gainLife", amount: { kind: "resultAmount", of: "loseLife" } },
      ),
    ),
  ],
  /** CR 702.55a. A spell haunts only if it goes to the graveyard as it resolves. */
  haunt: () => [
    {
      kind: "triggered",
      events: [
        DIES,
        {
          on: "move",
          subject: "self",
          from: "stack",
          to: "graveyard",
          while: happened({ on: "resolve", subject: "eventOther" }),
        },
      ],
      effects: [{ kind: "haunt", what: target({ types: ["creature"] }) }],
    },
  ],
  /** CR 702.75a. */
  hideaway: ({ amount }) => [
    when(
      ENTERS,
      { kind: "look", what: { kind: "top", count: amount } },
      { kind: "exile", what: { kind: "choose", filter: { zone: "library", among: resultOf("look") } }, faceDown: true },
      { kind: "move", what: "rest", to: "library", position: "bottom", randomOrder: true },
    ),
  ],
  /** CR 702.124j. */
  "partner with": ({ name }) => [
    when(ENTERS, {
      kind: "may",
      who: { kind: "target", id: 0, players: "players" },
      effects: tutor({ name }),
    }),
  ],
  /** CR 702.108a. */
  prowess: () => [
    when({ on: "cast", player: "you", subject: all({ zone: "stack", notTypes: ["creature"] }) }, pump("self", 1)),
  ],
  /** CR 702.95a. */
  soulbond: () => [
    whenIf(
      ENTERS,
      both(isUnpaired("self"), { kind: "exists", filter: ANOTHER_UNPAIRED }),
      may({ kind: "pair", what: { kind: "choose", filter: ANOTHER_UNPAIRED } }),
    ),
    whenIf(
      { on: "enter", subject: all({ ...YOUR_CREATURES, other: true }) },
      both(isUnpaired("self"), isUnpaired("eventSubject")),
      may({ kind: "pair", what: "eventSubject" }),
    ),
  ],
  /** CR 702.46a. */
  soulshift: ({ amount }) => [
    when(
      DIES,
      may({
        kind: "move",
        what: target({
          zone: "graveyard",
          controller: "you",
          subtypes: ["Spirit"],
          manaValue: { is: "atMost", value: amount },
        }),
        to: "hand",
      }),
    ),
  ],
  /** CR 702.89a. */
  "umbra armor": () => [
    {
      kind: "replacement",
      event: { on: "destroy", subject: "attached" },
      change: { kind: "skip" },
      effects: [
        { kind: "removeDamage", from: "attached" },
        { kind: "destroy", what: "self" },
      ],
    },
  ],
  /** CR 702.21a. */
  ward: ({ cost }) => [
    when(
      { on: "target", subject: "self", player: "opponents" },
      { kind: "unless", who: "eventPlayer", cost, effects: [{ kind: "counter", what: "eventOther" }] },
    ),
  ],
  /** CR 702.116a: it is about the opponents other than the defending player, and two players have none. */
  myriad: nothing,
  /** CR 702.124a: these only say what a Commander deck may be. */
  partner: nothing,
  "friends forever": nothing,
  "choose a Background": nothing,
  "Doctor's companion": nothing,
  "can be your commander": nothing,
  /** CR 702.139a: it works only outside the game. */
  companion: nothing,
  /** CR 702.150a. Only as it enters does a planeswalker have no loyalty. */
  compleated: () => [
    {
      kind: "replacement",
      event: { on: "putCounters", subject: "self", counter: "loyalty" },
      condition: both(not(hasCounter("loyalty")), compares({ kind: "lifeForMana" }, "atLeast", 1)),
      change: { kind: "amount", add: { kind: "product", of: [-1, { kind: "lifeForMana" }] } },
    },
  ],
} satisfies Partial<Meanings>;
