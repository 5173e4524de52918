import type { Effect } from "../../../card/index.ts";
import { says } from "../../syntax/tree.ts";
import { forEach, whereX } from "../effects/amounts.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const ENTERS = "enter(s) [the battlefield]";
const ON_ENTERING = { event: { on: "enter" } };
const TO_GRAVEYARD = { event: { on: "move", to: "graveyard" } };
const THIS_TURN = { kind: "replace", duration: "endOfTurn" } as const;

/** Replacement and prevention, as static abilities and as instructions. */
export const replacements: Rules = {
  ability: [
    phrase("{replacement}", { kind: "replacement" }),
    phrase("{value:replacement}, where X is {x:quantity}", { value: { kind: "replacement" } } as never, whereX),
  ],
  replacement: [
    phrase("{entering} [unless {condition.condition:conditions} <condition.kind=not>|if {condition:conditions}]"),
    synonym("if {condition:conditions}, {entering}"),
    phrase(
      "as ~ (enters [the battlefield]<event.on=enter>|is turned face up<event.on=turnFaceUp>), {change.effects:sentences}",
      { event: { subject: "self" }, change: { kind: "first" } },
    ),
    phrase(
      `as ~ enters, {change.effects.0:instruction}. then {change.effects.1:instruction}. if you don't, it enters tapped`,
      { event: { on: "enter", subject: "self" }, change: { kind: "tapped" } },
    ),
    phrase(
      "if ~ would enter [the battlefield], {change.effects.0:instruction} instead. if you do, put ~ onto the battlefield. if you don't, put it into its owner's graveyard",
      { event: { on: "enter", subject: "self" }, change: { kind: "destination", to: "graveyard" } },
    ),
    phrase("[as long as {condition:conditions},] {shield}"),
    synonym("{condition:period}, {shield}"),
    synonym("{shield} {condition:period}"),
    synonym("as long as {condition:conditions}, {entering}"),
    phrase("if {doomed}, [reveal ~ and<change.revealed>] shuffle it into its owner's library instead", {
      change: { kind: "destination", to: "library", position: "shuffled" },
    }),
    phrase("if {doomed}, [you may<optional>] {change:destination} instead"),
    phrase("if {doomed}, instead {change:destination} [and {effects:clauses}]"),
    synonym("if {doomed}, {change:destination} instead. {effects:sentences}", undefined, {
      only: ({ effects }: { effects: Effect[] }) => effects[0]?.kind !== "reflexive" && !says(effects, "did"),
    }),
    phrase(
      "if a spell or ability a opponent controls causes you to discard ~, put it onto the battlefield instead of putting it into your graveyard",
      {
        event: { on: "discard", subject: "self", while: { kind: "causedBy", who: "opponents" } },
        change: { kind: "destination", to: "battlefield" },
      },
    ),
    phrase("if ~ would leave the battlefield, exile it instead of putting it anywhere else", {
      event: { on: "move", from: "battlefield", subject: "self" },
      change: { kind: "destination", to: "exile" },
    }),
  ],
  entering: [phrase(`{event.subject:subject!} ${ENTERS} {change:enteringChange}`, ON_ENTERING)],
  enteringChange: [
    phrase("tapped", { kind: "tapped" }),
    phrase("{enteringCounters}"),
    phrase("{value:enteringCounters} for each {count:counted}", undefined, forEach("amount")),
    synonym("with a number of {counter:counterKind} counters on it equal to {amount:quantity}", {
      kind: "withCounters",
    }),
    synonym("with a number of additional {counter:counterKind} counters on it equal to {amount:quantity}", {
      kind: "withCounters",
    }),
  ],
  enteringCounters: [
    phrase("{withCounters}", { kind: "withCounters" }),
    synonym("with (a<amount=1>|{amount:number}) additional {counter:counterKind} (counter|counters) on (it|them)", {
      kind: "withCounters",
    }),
    synonym("with a additional X {counter:counterKind} counters on it", { kind: "withCounters", amount: "x" }),
    synonym("with {counters} on (him|her)", { kind: "withCounters" }),
  ],
  qualifier: [synonym("you already control", { controller: "you" })],
  doomed: [
    phrase("{event.subject:doomedObject} would die <event.from=battlefield>", TO_GRAVEYARD),
    phrase("~ would be put into a graveyard from anywhere <event.subject=self>", TO_GRAVEYARD),
    phrase("a card or token would be put into (a|{event.owner:whose}) graveyard from anywhere", TO_GRAVEYARD),
    synonym(
      "{event.subject:eventObject} would be put into a graveyard from the battlefield <event.from=battlefield>",
      TO_GRAVEYARD,
    ),
    phrase("a permanent would be put into a graveyard <event.from=battlefield>", TO_GRAVEYARD),
    phrase(
      "a @one {event.subject.filter:card+} would be put into (a|{event.subject.filter.owner:whose}) graveyard from anywhere",
      { event: { ...TO_GRAVEYARD.event, subject: { kind: "all", filter: { token: false } } } },
    ),
  ],
  doomedObject: [phrase("{eventObject}"), phrase("{object}")],
  destination: [
    phrase("exile (it|that card) [with a {withCounter:counterKind} counter on it]", {
      kind: "destination",
      to: "exile",
    }),
    phrase("return it to its owner's hand", { kind: "destination", to: "hand" }),
    phrase("put (it|~) on (top|the bottom<position=bottom>) of its owner's library", {
      kind: "destination",
      to: "library",
    }),
  ],
  plainInstruction: [
    phrase("if {replacement:doomed} this turn, exile (it|that card) instead", {
      ...THIS_TURN,
      replacement: { change: { kind: "destination", to: "exile" } },
    }),
    phrase(
      "if {replacement.event.subject:object} would leave the battlefield, exile it instead of putting it anywhere else",
      {
        kind: "replace",
        replacement: { event: { on: "move", from: "battlefield" }, change: { kind: "destination", to: "exile" } },
      },
    ),
    phrase("{duration:duration}, {replacement:replacement}", { kind: "replace" }),
  ],
};
