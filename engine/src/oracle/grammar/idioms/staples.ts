import type { Ability, Condition, Effect, Of } from "../../../card/index.ts";
import { all, compares, statOf } from "../../../keywords/parts.ts";
import { IT, SAME_SUBJECT, THAT_MUCH, THAT_PLAYER } from "../../link/surface.ts";
import { rewrite, same, type Tree } from "../../syntax/tree.ts";
import { keepingTypes, STILL } from "../abilities/types.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const SEATS = ["you", "opponents"] as const;
const offTurn = (who: (typeof SEATS)[number]): Condition => ({ kind: "not", condition: { kind: "turnOf", who } });

const castsOnlyOnOwnTurn = (who: (typeof SEATS)[number]) => ({
  kind: "static",
  affects: who,
  modifications: [{ kind: "cantCast", filter: {} }],
  condition: offTurn(who),
});

const dearerOffTurn = (change: Tree) =>
  SEATS.map((who) => ({
    kind: "static",
    affects: all({ zone: "stack", controller: who }),
    modifications: [{ kind: "costChange", ...change }],
    condition: offTurn(who),
  }));

const stillWhatItWas = ([first, ...others]: Effect[]) =>
  first?.kind === "modify" &&
  first.modifications.some(({ kind }) => kind === "types") &&
  others.every(({ kind }) => kind === "modify")
    ? [{ ...first, modifications: keepingTypes(first.modifications) }, ...others]
    : undefined;

/** How much, or how often, the player pays is an X. */
const paidAsX = ([may, followUp]: Effect[]) => [
  may,
  rewrite(followUp, (part) => (same(part, THAT_MUCH) ? "x" : undefined)),
];

const twoExtraTurns = (who: unknown) => [who, SAME_SUBJECT].map((each) => ({ kind: "extraTurn", who: each }));

/** One-off wordings of cards that are often played. */
export const staples: Rules = {
  creatureQualifier: [
    phrase("with total power and toughness {where.to:digits} or less", {
      where: {
        kind: "compare",
        value: { kind: "sum", of: [statOf("power", "candidate"), statOf("toughness", "candidate")] },
        is: "atMost",
      },
    }),
  ],
  qualifier: [
    phrase("with another Aura attached to it", {
      where: { kind: "exists", filter: { subtypes: ["Aura"], other: true, attachedTo: "candidate" } },
    }),
    phrase("that wasn't cast from its owner's hand", {
      where: { kind: "not", condition: { kind: "wasCast", what: "candidate", from: "hand" } },
    }),
    phrase("attached to you", { attachedTo: "you" }),

    synonym("attached to creatures", { attachedTo: all({ types: ["creature"] }) }),
  ],
  permanent: [synonym("[{adjectives}] {head} on the battlefield named {name:name}")],
  placed: [
    phrase("activated abilities/ability , triggered abilities/ability , or {anyOf.2:spell+}", {
      zone: "stack",
      anyOf: [{ ability: "activated" }, { ability: "triggered" }],
    }),
  ],
  stat: [synonym("converted mana value", "manaValue")],
  numeral: [synonym("two times X", { kind: "product", of: [2, "x"] })],
  tally: [
    synonym("cards/card you've cycled or discarded this turn", {
      kind: "events",
      event: { on: "discard", player: "you" },
    }),
  ],

  condition: [
    synonym("exactly one creature is attacking", {
      ...compares({ kind: "count", filter: { types: ["creature"], attacking: true } }, "exactly", 1),
    }),
    synonym("no colored mana was spent to cast {value.on:object}", {
      kind: "compare",
      value: { kind: "manaSpent", distinct: true },
      is: "exactly",
      to: 0,
    }),
  ],
  outlay: [synonym("pay(s) {mana:mana} and {actions.0.amount:numeral} life", { actions: [{ kind: "payLife" }] })],
  theirOptions: [synonym("have it deal {0:damage}", [{ kind: "damage", source: IT }])],
  action: [
    synonym("also {action}", undefined, { only: ({ kind }: Effect) => kind === "createToken" }),
    phrase("return a @one {what.filter:card+} of a opponent's choice from {what.filter:pile} {destination}", {
      kind: "move",
      what: { kind: "choose", by: "opponents" },
    }),
  ],
  plainInstruction: [
    synonym("double {who:player}'s life total", {
      kind: "setLife",
      amount: { kind: "product", of: [2, { kind: "stat", stat: "life", of: THAT_PLAYER }] },
    }),
  ],
  compound: [synonym("{player} takes two extra turns after this one", undefined, { read: twoExtraTurns })],
  body: [
    phrase(
      "you may pay {0.effects.0.cost.mana:mana} any number of times. when you pay this cost one or more times, {1.effects:sentences}",
      [{ kind: "may", effects: [{ kind: "pay", cost: { times: "x", leastX: 1 } }] }, { kind: "reflexive" }],
      { read: paidAsX },
    ),
    synonym(
      "you may pay any amount of life. if you do, {1.effects:body}",
      [
        { kind: "may", effects: [{ kind: "pay", cost: { actions: [{ kind: "payLife", amount: "x" }] } }] },
        { kind: "if", condition: { kind: "did" } },
      ],
      { read: paidAsX },
    ),
  ],
  sentence: [synonym(`{body}. ${STILL}`, undefined, { read: stillWhatItWas })],
  enteringChange: [phrase("untapped", { kind: "untapped" })],
  doomed: [
    phrase(
      "a {event.subject.filter.colors:anyColor} permanent, spell, or card not on the battlefield would be put into a graveyard",
      { event: { on: "move", to: "graveyard", subject: { kind: "all" } } },
    ),
  ],
  shield: [
    synonym("if {event.other:object} would be dealt damage, prevent that damage and {effects:clause}", {
      event: { on: "damage" },
      change: { kind: "prevent" },
    }),
  ],
  activated: [
    phrase(
      "{cost:cost}: {effects:effects} . X can't be 0",
      { kind: "activated", cost: { leastX: 1 } },
      { only: ({ cost }: Of<Ability, "activated">) => cost.mana?.includes("{X}") },
    ),
  ],
  static: [
    phrase("you may spend mana as though it were mana of any color to cast {affects.filter:spellKinds}", {
      kind: "static",
      affects: all({ zone: "stack", controller: "you" }),
      modifications: [{ kind: "anyManaPays", colorsOnly: true }],
    }),
  ],
  line: [
    synonym("each spell costs {spellCostChange} except during its controller's turn", undefined, {
      read: dearerOffTurn,
    }),
    synonym("players can cast spells only during their own turns", undefined, {
      read: () => SEATS.map(castsOnlyOnOwnTurn),
    }),
  ],
};
