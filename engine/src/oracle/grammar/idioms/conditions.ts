import { CARD_TYPES, type Condition, type Of, type Selector } from "../../../card/index.ts";
import { all, both, compares, resultOf } from "../../../keywords/parts.ts";
import { IT } from "../../link/surface.ts";
import { kindOf } from "../../syntax/tree.ts";
import { MAIN_PHASE, YOUR_TURN } from "../common.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const TWO_ALIKE_DISCARDED: Condition = {
  kind: "or",
  of: CARD_TYPES.map((type) =>
    compares({ kind: "size", of: { kind: "those", of: resultOf("discard"), filter: { types: [type] } } }, "atLeast", 2),
  ),
};

const inOneGraveyard = (comparison: object) => ({
  kind: "or",
  of: ["you", "opponents"].map((controller) => ({
    kind: "compare",
    value: { kind: "count", filter: { zone: "graveyard", controller } },
    ...comparison,
  })),
});

/** Rarer conditions and triggers. */
export const conditionIdioms: Rules = {
  condition: [
    synonym("{value.of:its} power is greater than {to.of:object}'s", {
      kind: "compare",
      value: { kind: "stat", stat: "power" },
      is: "greaterThan",
      to: { kind: "stat", stat: "power" },
    }),
    phrase("a spell was warped this turn", {
      kind: "happened",
      event: { on: "cast", subject: all({ zone: "stack", paid: "warp" }) },
    }),
    phrase("{what:object} was cast for its {filter.paid:namedCost} cost", { kind: "is" }),
    // The stack empties before a phase ends, so it is still the phase in which the spell was cast.
    synonym("you cast it during your main phase", both({ kind: "wasCast", what: IT }, YOUR_TURN, MAIN_PHASE)),
    synonym("you control {of.0.filter:aPermanent} or {of.1:ownResult}", {
      kind: "or",
      of: [{ kind: "exists", filter: { controller: "you" } }],
    }),
    synonym("{value.filter.owner:somePlayer!} own(s) {soMany} {value.filter:nouns}", {
      kind: "compare",
      value: { kind: "count" },
    }),
    synonym("there are {soMany} cards in a single graveyard", undefined, { read: inOneGraveyard }),
    phrase("two cards that share a card type are discarded this way", TWO_ALIKE_DISCARDED),
    phrase(
      "{value.event.subject.filter:source} dealt {soMany} [noncombat<value.event.combat=false>] damage this turn",
      {
        kind: "compare",
        value: { kind: "events", sum: true, event: { on: "damage", subject: { kind: "all" } } },
      },
    ),
  ],
  ownResult: [
    synonym("{ownOutcome}", undefined, {
      read: (what: Of<Selector, "those">) =>
        kindOf(what) === "those" ? { kind: "is", what: what.of, filter: what.filter } : undefined,
    }),
  ],
  followUp: [
    phrase("if you do or if {condition.of.1:condition}, {effects:body}", {
      kind: "if",
      condition: { kind: "or", of: [{ kind: "did" }] },
    }),
  ],
  period: [phrase("during your end step", both(YOUR_TURN, { kind: "step", steps: ["end"] }))],
  conditionalStatic: [
    synonym("{condition.of.0:period}, if {condition.of.1:conditions}, {static}", { condition: { kind: "and" } }),
  ],
  event: [
    synonym("{other:somePlayer!} are/is dealt damage by {subject.of.0:oneObject} or by {subject.of.1:oneObject}", {
      on: "damage",
      subject: { kind: "union" },
    }),
    synonym("one or more {counter:counterKind} counters are put on {subject.filter:permanent}", {
      on: "putCounters",
      subject: { kind: "all" },
      batch: true,
    }),
  ],
  trigger: [
    // Which spell of the turn it was cannot change, so the "if" need not be tested again.
    synonym(
      "whenever you cast a spell, if it's the {0.nth:ordinal} @one {0.subject.filter:spell+} you cast this turn",
      [{ on: "cast", player: "you", subject: all({ zone: "stack" }) }],
    ),
    synonym("whenever you draw your {0.nth:ordinal} or {1.nth:ordinal} card each turn", [
      { on: "draw", player: "you" },
      { on: "draw", player: "you" },
    ]),
  ],
};
