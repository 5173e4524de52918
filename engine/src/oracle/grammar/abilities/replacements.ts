import { forEach, whereX } from "../effects/amounts.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const ENTERS = "enter(s) [the battlefield]";
const ON_ENTERING = { event: { on: "enter" } };
const DAMAGE = { event: { on: "damage" } };
const TO_GRAVEYARD = { event: { on: "move", to: "graveyard" } };
const THIS_TURN = { kind: "replace", duration: "endOfTurn" } as const;
const PREVENTION = { ...THIS_TURN, replacement: { event: { on: "damage" }, change: { kind: "prevent" } } } as const;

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
    phrase("[as long as {condition:conditions},] {shield}"),
    phrase("if {doomed}, [reveal ~ and<change.revealed>] shuffle it into its owner's library instead", {
      change: { kind: "destination", to: "library", position: "shuffled" },
    }),
    phrase("if {doomed}, exile (it|that card) instead", { change: { kind: "destination", to: "exile" } }),
  ],
  entering: [phrase(`{event.subject:subject!} ${ENTERS} {change:enteringChange}`, ON_ENTERING)],
  enteringChange: [
    phrase("tapped", { kind: "tapped" }),
    phrase("{enteringCounters}"),
    phrase("{value:enteringCounters} for each {count:counted}", undefined, forEach("amount")),
    synonym("with a number of {counter:counterKind} counters on it equal to {amount:quantity}", {
      kind: "withCounters",
    }),
  ],
  enteringCounters: [phrase("{withCounters}", { kind: "withCounters" })],
  doomed: [
    phrase("{event.subject:doomedObject} would die <event.from=battlefield>", TO_GRAVEYARD),
    phrase("~ would be put into a graveyard from anywhere <event.subject=self>", TO_GRAVEYARD),
    phrase(
      "a @one {event.subject.filter:card+} would be put into (a|{event.subject.filter.owner:whose}) graveyard from anywhere",
      { event: { ...TO_GRAVEYARD.event, subject: { kind: "all", filter: { token: false } } } },
    ),
  ],
  doomedObject: [phrase("{eventObject}"), phrase("{object}")],
  shield: [
    phrase("prevent all {event:damageDealt}", { ...DAMAGE, change: { kind: "prevent" } }),
    phrase("all {event:damageDealt} is dealt to {change.to:recipient} instead", {
      ...DAMAGE,
      change: { kind: "redirect" },
    }),
  ],
  damageDealt: [phrase("{damageSort} that would be dealt [to {other:shielded}] [by {subject:dealers}]")],
  shielded: [phrase("{subjects}"), phrase("{recipients}")],
  dealers: [phrase("{subject!}")],
  plainInstruction: [
    phrase("prevent all {replacement.event:damageDealt} this turn", PREVENTION),
    synonym(
      "prevent all {replacement.event:damageSort} that would be dealt [to {replacement.event.other:shielded}] this turn by {replacement.event.subject:dealers}",
      PREVENTION,
    ),
    synonym(
      "prevent all {replacement.event:damageSort} {replacement.event.subject:dealers} would deal this turn",
      PREVENTION,
    ),
    phrase("prevent the next {capacity:numeral} {replacement.event:damageDealt} this turn", PREVENTION),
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
  ],
};
