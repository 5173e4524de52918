import type { Ability, Condition, Cost, Filter, Modification, Of } from "../../../card/index.ts";
import { compares, ENTERS, thisTurn } from "../../../keywords/parts.ts";
import type { Tree } from "../../syntax/tree.ts";
import { YOUR_TURN } from "../common.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

type Static = Of<Ability, "static">;

const EQUIP = { kind: "keyword", keyword: "equip" } as const;
const ON_ENTERING = { kind: "replacement", event: ENTERS } as const;
const ESCAPED = { kind: "paid", cost: "escape" } as const;

/** Each zone has an ability of its own, as the card is a new object in the other (CR 400.7). */
const inEitherZone = ({ events, effects }: Tree) =>
  [
    { kind: "isIn", what: "self", zone: "graveyard" },
    { kind: "exists", filter: { among: "self" } },
  ].map((condition) => ({ kind: "triggered", events, condition, effects }));

function entersWithEither(counters: string[]) {
  const among = counters.map((counter) => counter.replace(/\b\w/g, (letter) => letter.toUpperCase()));
  return [
    { ...ON_ENTERING, change: { kind: "first", effects: [{ kind: "chooseValue", value: "word", among }] } },
    ...counters.map((counter, index) => ({
      ...ON_ENTERING,
      condition: { kind: "chose", word: among[index] },
      change: { kind: "withCounters", counter, amount: 1 },
    })),
  ];
}

const alsoWhile = ({
  first,
  condition,
  modifications,
}: {
  first: Static;
  condition: Condition;
  modifications: Modification[];
}) => (first.condition ? undefined : [first, { kind: "static", affects: first.affects, condition, modifications }]);

const fromEitherZone = ({ filter, change }: { filter: Filter; change: Tree }) =>
  ["graveyard", "exile"].map((from) => ({
    kind: "static",
    affects: { kind: "all", filter: { ...filter, zone: "stack" } },
    modifications: [{ kind: "costChange", from, ...change }],
  }));

/** Each discard alone could be met by the same card, so the hand must be known to hold two. */
const discardsTwo = (filter: Filter) => ({
  kind: "alternativeCost",
  condition: compares({ kind: "count", filter: { other: true, zone: "hand", controller: "you" } }, "atLeast", 2),
  cost: {
    actions: [filter, {}].map((sort) => ({
      kind: "discard",
      what: { kind: "choose", filter: { ...sort, zone: "hand" } },
    })),
  },
});

/** What is dealt damage is not that event's subject, so each event has an ability of its own for "it" to be read in. */
const orIsDealtDamage = ({ subject, event, effects }: Tree) =>
  [
    { subject, ...(event as Tree) },
    { on: "damage", other: subject, batch: true },
  ].map((each) => ({ kind: "triggered", events: [each], effects }));

const cheaperIfEach = (cases: Tree[]) =>
  cases.map(({ change, condition }) => ({
    kind: "static",
    affects: "self",
    zone: "stack",
    condition,
    modifications: [{ kind: "costChange", ...(change as Tree) }],
  }));

/** Lines that stand for other abilities than they seem to, or for several. */
export const lineIdioms: Rules = {
  line: [
    synonym("~ enters [the battlefield] {0.change:enteringChange} and {1.change:countersForEach}", [
      ON_ENTERING,
      ON_ENTERING,
    ]),
    synonym("~ enters [the battlefield] {0.change:enteringChange} and {1.change:enteringCounters}", [
      ON_ENTERING,
      ON_ENTERING,
    ]),
    synonym("equip — pay {0.cost.mana:mana} or {1.cost:cost}", [EQUIP, EQUIP]),
    synonym("{events:trigger}, if ~ is in your graveyard or on the battlefield, {effects:effects}", undefined, {
      read: inEitherZone,
    }),
    synonym(
      "~ enters [the battlefield] with your choice of a {0:counterKind} counter or a {1:counterKind} counter on it",
      undefined,
      {
        read: entersWithEither,
      },
    ),
    synonym("{first:static}. as long as {condition:conditions}, they also {modifications:traits}", undefined, {
      read: alsoWhile,
    }),
    synonym("{filter:spellsCast} from graveyards or from exile cost {change:spellCostChange}", undefined, {
      read: fromEitherZone,
    }),
    synonym("~ escapes {0.change:enteringChange}. when it enters [the battlefield] this way, {1.effects:effects}", [
      { ...ON_ENTERING, condition: ESCAPED },
      { kind: "triggered", events: [ENTERS], condition: ESCAPED },
    ]),
    synonym("when {subject:object} @one {event:happening+} or is dealt damage, {effects:effects}", undefined, {
      read: orIsDealtDamage,
    }),
    synonym("~ costs {0:changeIf} (and|. it also costs) {1:changeIf}", undefined, { read: cheaperIfEach }),
  ],
  countersForEach: [
    synonym("a {counter:counterKind} counter on it for each {amount:counted}", { kind: "withCounters" }),
  ],
  ability: [
    synonym("you may discard a @one {card} and another card rather than pay ~'s mana cost", undefined, {
      read: discardsTwo,
    }),
    synonym("you may {payment} rather than pay ~'s crew cost", undefined, {
      read: (cost: Cost) => ({
        kind: "activated",
        cost,
        effects: [thisTurn("self", { kind: "types", types: ["artifact", "creature"] })],
      }),
    }),
    phrase("as long as ~ is on the stack, spells that target it cost {modifications.0:spellCostChange}", {
      kind: "static",
      zone: "stack",
      affects: { kind: "all", filter: { zone: "stack" } },
      modifications: [{ kind: "costChange", targeting: "self" }],
    }),
    phrase("~'s equip ability costs {modifications.0:otherAbilitiesChange}", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "abilityCostChange", keyword: "equip" }],
    }),
    phrase("once each turn, you may cast a @one {modifications.0.filter:spell+} from the top of your library", {
      kind: "static",
      affects: { kind: "top", count: 1, of: "you" },
      modifications: [{ kind: "mayPlay", spellsOnly: true, once: true }],
    }),
  ],
  changeIf: [synonym("{change:spellCostChange} if {condition:condition}")],
  quotedAbilities: [synonym("“ {line} ”")],
  conditionalStatic: [
    synonym("{affects.filter:spellsCast} during your turn cost {modifications.0:spellCostChange}", {
      kind: "static",
      affects: { kind: "all", filter: { zone: "stack" } },
      modifications: [{ kind: "costChange" }],
      condition: YOUR_TURN,
    }),
  ],
};
