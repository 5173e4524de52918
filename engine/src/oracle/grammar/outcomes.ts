import type { Filter, Selector } from "../../card/index.ts";
import { phrase, type Rules, synonym, terminal, wording } from "./rules.ts";

const CARD = { token: false } as const;

/** A filter that says nothing is left out, with the `those` that would hold it. */
function narrowed({ of, filter }: { of: Selector; filter: Filter }): Selector {
  return Object.keys(filter).length > 0 ? { kind: "those", of, filter } : of;
}

const some = (what: Selector) =>
  typeof what === "object" && what.kind === "those"
    ? { kind: "is", what: what.of, filter: what.filter }
    : { kind: "compare", value: { kind: "size", of: what }, is: "atLeast", to: 1 };

const BE = "[are/is|were/was|that were/was]";

const isBuried = ({ of, buried }: { of?: unknown; buried?: true }) => buried ?? of === "buried";

/** What an earlier instruction acted on: "… this way". Each is judged as it then was. */
export const outcomes: Rules = {
  /** Linking settles the kinds that name no instruction: see `link/references.ts`. */
  thisWay: [
    phrase("{of:participle} this way", { kind: "result" }),
    wording("put into a graveyard this way {of:unsaid}", { kind: "result", buried: true }),
    synonym("(put into (a|your|their|that|a player's) graveyard<of=buried>|(died|dies|die)<of=buried>) this way", {
      kind: "result",
    }),
    synonym("(put|returned) (onto|to) the battlefield<of=deployed> this way", { kind: "result" }),
    synonym("(put|returned) (into|to) (your|their|its owner's) hand<of=handed> this way", { kind: "result" }),
    synonym("returned<of=returned> this way", { kind: "result" }),
  ],
  unsaid: [
    terminal(
      () => undefined,
      () => "",
    ),
  ],
  outcomeNoun: [
    synonym("cards/card"),
    phrase("{card}", CARD, { only: (filter: Filter) => Object.keys(filter).length > 1 }),
    phrase("{permanent}"),
    synonym("{spell}"),
  ],
  outcome: [
    synonym(`{filter:outcomeNoun+} ${BE} {of:thisWay}`, undefined, { read: narrowed }),
    phrase("{filter:outcomeNoun+} {of:thisWay}", { kind: "those" }),
  ],
  tally: [
    phrase("{of:outcome+}", { kind: "size" }),
    wording("cards/card {of:thisWay}", { kind: "size" }),
    synonym("{counter:counterKind} counters/counter removed this way", { kind: "resultAmount", of: "removeCounters" }),
  ],
  condition: [
    synonym("one or more {outcome}", undefined, { read: some }),
    synonym("(a|at least one) @one {outcome}", undefined, { read: some }),
    phrase("a @one {filter:outcomeNoun+} was {what:thisWay}", { kind: "is" }),
    synonym("{soMany} {value.of:outcome}", { kind: "compare", value: { kind: "size" } }),
    synonym("no {value.of:outcome}", { kind: "compare", value: { kind: "size" }, is: "exactly", to: 0 }),
    synonym("you {ownOutcome}", undefined, { read: some }),
    synonym("you (didn't|don't) {ownOutcome}", undefined, {
      read: (what: Selector) => ({ kind: "not", condition: some(what) }),
    }),
    phrase("{what:object} (is|was|) {filter.among:thisWay}", { kind: "is" }),
  ],
  /** `yours` has linking make sure that nobody else carried out the instruction. */
  ownOutcome: [
    synonym(
      "{of.of:ownVerb} (a|at least one) @one {filter:outcomeNoun+} this way <of.kind=result> <of.yours>",
      undefined,
      { read: narrowed },
    ),
    synonym(
      "(put|return|returned) a @one {filter:outcomeNoun+} ((into|to) your hand<of.of=handed>|(onto|to) the battlefield<of.of=deployed>) this way <of.kind=result> <of.yours>",
      undefined,
      { read: narrowed },
    ),
    synonym(
      "(sacrifice|sacrificed) a @one {filter:permanent+} this way",
      { of: { kind: "result", of: "sacrifice" }, filter: { controller: "you" } },
      { read: narrowed },
    ),
  ],
  ownVerb: [
    synonym("discard|discarded", "discard"),

    synonym("exile|exiled", "exile"),
    synonym("reveal|revealed", "reveal"),
    synonym("mill|milled", "mill"),
    synonym("draw|drew", "draw"),
  ],
  pluralSubject: [phrase("the {outcome}"), synonym("{outcome}")],
  objects: [phrase("the cards {thisWay}", undefined, { only: isBuried })],
  object: [
    phrase("the @one (card|creature|permanent) {thisWay}", undefined, { printIf: isBuried }),
    synonym("each @each {outcome}"),
  ],
};
