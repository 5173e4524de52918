import type { Ability, Condition, Cost, Effect, Selector } from "../card/index.ts";
import { ENCHANT_CREATURE } from "../profile/spell-text.ts";
import { alternative, RETURN_SELF, RETURN_UNBLOCKED } from "./casting-parts.ts";
import type { Meanings } from "./meanings.ts";
import {
  all,
  asLongAs,
  atNext,
  both,
  DIES,
  ENTERS,
  EXILE_SELF,
  entersWith,
  gains,
  happened,
  hasCounter,
  may,
  not,
  oneOfYours,
  paid,
  removeOne,
  resultOf,
  SACRIFICE_IT,
  when,
  whenIf,
  withActions,
  YOUR_CREATURES,
  YOUR_END_STEP,
} from "./parts.ts";

const faceDownPair = (name: string, cost: Cost, ...also: Effect[]): Ability[] => [
  alternative(name, { mana: "{3}" }, { faceDown: true }),
  {
    kind: "specialAction",
    name: "turnFaceUp",
    cost,
    whileFaceDown: true,
    effects: [{ kind: "turnFaceUp", what: "self" }, ...also],
  },
];

const AWAKENED: Selector = { kind: "targeted", id: 0 };
const STILL_IMPENDING: Condition = { kind: "and", of: [paid("impending"), hasCounter("time")] };

/** Keywords that give another cost to cast a card from the hand. */
export const alternativeCostKeywords = {
  /** CR 702.37a-b, 702.168a. */
  morph: ({ cost }) => faceDownPair("morph", cost),
  megamorph: ({ cost }) =>
    faceDownPair("megamorph", cost, { kind: "putCounters", on: "self", counter: "+1/+1", amount: 1 }),
  disguise: ({ cost }) => faceDownPair("disguise", cost),
  /** CR 702.74a. */
  evoke: ({ cost }) => [
    alternative("evoke", cost),
    whenIf(ENTERS, paid("evoke"), { kind: "sacrifice", who: { kind: "controllerOf", of: "self" }, what: "self" }),
  ],
  /** CR 702.109a. */
  dash: ({ cost }) => [
    alternative("dash", cost, { effects: [atNext("end", RETURN_SELF)] }),
    asLongAs(paid("dash"), gains("haste")),
  ],
  /** CR 702.152a. */
  blitz: ({ cost }) => [
    alternative("blitz", cost, { effects: [atNext("end", SACRIFICE_IT)] }),
    asLongAs(paid("blitz"), gains("haste"), {
      kind: "gain",
      abilities: [when(DIES, { kind: "draw", amount: 1 })],
    }),
  ],
  /** CR 702.185a. */
  warp: ({ cost }) => [
    alternative("warp", cost, {
      from: "hand",
      effects: [
        atNext("end", EXILE_SELF, {
          kind: "modify",
          what: resultOf("exile"),
          modifications: [{ kind: "mayPlay", who: { kind: "ownerOf", of: "self" }, spellsOnly: true, later: true }],
        }),
      ],
    }),
  ],
  /** CR 702.176a. */
  impending: ({ amount, cost }) => [
    alternative("impending", cost),
    { ...entersWith("time", amount), condition: paid("impending") },
    asLongAs(STILL_IMPENDING, { kind: "loseTypes", types: ["creature"] }),
    whenIf(YOUR_END_STEP, STILL_IMPENDING, removeOne("time")),
  ],
  /** CR 702.148a. */
  cleave: ({ cost, abilities }) => [
    alternative("cleave", cost, {
      becomes: "cleaved",
      effects: abilities.flatMap((part) => (part.kind === "spell" ? part.effects : [])),
    }),
  ],
  /** CR 702.96a. */
  overload: ({ cost }) => [alternative("overload", cost, { becomes: "overloaded" })],
  /** CR 702.103. `rules/casting/permanent-spells.ts` ends the bestowal. */
  bestow: ({ cost }) => [
    alternative("bestow", cost, { becomes: "bestowed" }),
    asLongAs(
      paid("bestow"),
      { kind: "loseTypes", types: ["creature"] },
      { kind: "types", subtypes: ["Aura"] },
      { kind: "gain", abilities: [ENCHANT_CREATURE] },
    ),
  ],
  /** CR 702.160a. */
  prototype: ({ mana, power, toughness }) => [alternative("prototype", { mana }, { prototype: { power, toughness } })],
  /** CR 702.113a. */
  awaken: ({ amount, cost }) => [
    alternative("awaken", cost, {
      effects: [
        {
          kind: "putCounters",
          on: { kind: "target", id: 0, filter: { types: ["land"], controller: "you" } },
          counter: "+1/+1",
          amount,
        },
        {
          kind: "modify",
          what: AWAKENED,
          modifications: [
            { kind: "types", types: ["creature"], subtypes: ["Elemental"] },
            { kind: "setStats", power: 0, toughness: 0 },
            gains("haste"),
          ],
        },
      ],
    }),
  ],
  /** CR 702.117a. */
  surge: ({ cost }) => [alternative("surge", cost, { condition: happened({ on: "cast", player: "you" }) })],
  /** CR 702.137a. */
  spectacle: ({ cost }) => [
    alternative("spectacle", cost, { condition: happened({ on: "loseLife", player: "opponents" }) }),
  ],
  /** CR 702.173a. */
  freerunning: ({ cost }) => [
    alternative("freerunning", cost, {
      condition: happened({
        on: "damage",
        combat: true,
        player: "you",
        other: "players",
        subject: { kind: "all", filter: { subtypes: ["Assassin"] } },
      }),
    }),
  ],
  /** CR 702.76a. */
  prowl: ({ cost }) => [
    alternative("prowl", cost, {
      condition: happened({
        on: "damage",
        combat: true,
        player: "you",
        other: "players",
        subject: all({ shares: { aspect: "creatureType", with: "self" } }),
      }),
    }),
  ],
  /** CR 702.119a. */
  emerge: ({ cost }) => [
    alternative("emerge", withActions(cost, { kind: "sacrifice", what: resultOf("choose") }), {
      discount: { filter: YOUR_CREATURES, stat: "manaValue" },
    }),
  ],
  /** CR 702.190a. */
  sneak: ({ cost }) => [
    alternative("sneak", withActions(cost, RETURN_UNBLOCKED), {
      instantSpeed: true,
      condition: { kind: "step", steps: ["declareBlockers"] },
    }),
  ],
  /** CR 702.188a. */
  "web-slinging": ({ cost }) => [
    alternative(
      "web-slinging",
      withActions(cost, { kind: "move", what: oneOfYours({ types: ["creature"], tapped: true }), to: "hand" }),
    ),
  ],
  /** CR 702.94a. The replacement changes nothing: it is there to act as the card is drawn. */
  miracle: ({ cost }) => [
    alternative("miracle", cost, { offered: true }),
    {
      kind: "replacement",
      event: { on: "draw", subject: "self" },
      // Opening hands are drawn before the first untap step ends.
      condition: both(not(happened({ on: "draw", player: "you" })), not({ kind: "step", steps: ["untap"] })),
      change: { kind: "destination", to: "hand" },
      effects: [
        may({ kind: "reveal", what: "self" }),
        { kind: "reflexive", effects: [may({ kind: "cast", what: "self", using: "miracle" })] },
      ],
    },
  ],
  /** CR 702.102a: see `profile/ways-to-play.ts`. */
  fuse: () => [],
} satisfies Partial<Meanings>;
