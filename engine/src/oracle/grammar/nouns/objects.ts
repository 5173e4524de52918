import type { Of, Selector } from "../../../card/index.ts";
import { selfIn, THEM } from "../../link/surface.ts";
import { isTree } from "../../syntax/tree.ts";
import { list, phrase, position, type Rules, synonym, wording } from "../rules.ts";

export const ANY_TARGET: Omit<Of<Selector, "target">, "id"> = {
  kind: "target",
  filter: { types: ["battle", "creature", "planeswalker"] },
  players: "players",
};

const controlled = (member: unknown) => isTree(member) && isTree(member.filter) && "controller" in member.filter;

/** In "Elves and artifacts you control", both are yours: that is one filter, and no union. */
const standApart = ({ of }: Of<Selector, "union">) =>
  of.every(controlled) ||
  !controlled(of.at(-1)) ||
  of.slice(0, -1).every((member) => !isTree(member) || member.kind !== "all");

/** Selectors of objects. */
export const objects: Rules = {
  /** A target is numbered by its place in the text, which linking turns into its id. */
  position: [position],
  object: [
    phrase("~", "self"),
    phrase(
      "(enchanted permanent|enchanted (creature|land|artifact|enchantment|planeswalker)|equipped creature)",
      "attached",
    ),
    phrase("[up to one<upTo><count=1>] {oneTarget}", { kind: "target" }),
    phrase("each {filter:eachNoun}", { kind: "all" }),
    phrase("the top card of {library}", { kind: "top", count: 1 }),
    phrase("~ from your {zone:pileName}", selfIn()),
    synonym("enchanted {subtype}", undefined, { read: () => "attached" }),
  ],
  oneTarget: [
    phrase("(another<filter.other>|other<filter.other>|) target {id:position} {filter:noun}"),
    wording("another target {id:position} {filter:noun}", { distinct: true }),
    synonym("a third<filter.other> target {id:position} {filter:noun}"),
  ],
  eachNoun: [phrase("@each {placed}")],
  objects: [
    phrase("all {filter:nouns}", { kind: "all" }),
    phrase("{targetCount} [other<filter.other>] target {id:position} {filter:nouns}", { kind: "target" }),
    wording("{targetCount} other target {id:position} {filter:nouns}", { kind: "target", distinct: true }),
    phrase("the top {count:number} cards of {library}", { kind: "top" }),
    synonym("all the {filter:nouns}", { kind: "all" }),
  ],
  targetCount: [
    phrase("one or two", { count: 2, upTo: true, atLeastOne: true }),
    phrase("one, two, or three", { count: 3, upTo: true, atLeastOne: true }),
    phrase("one or more", { upTo: true, atLeastOne: true }),
    phrase("{several}"),
  ],
  several: [
    phrase("[up to<upTo>] {count:number}", undefined, { only: ({ count }: { count: unknown }) => count !== 1 }),
    phrase("any number of<upTo>"),
  ],
  library: [phrase("{of:whose} library")],

  /** Chosen on resolution. */
  choice: [
    phrase("another<filter.anyOf.0.other> @one {filter.anyOf.0:head+} or a @one {filter.anyOf.1:head+}", {
      kind: "choose",
    }),
    phrase("{chosenCount!} {filter:placed+} {manner}", { kind: "choose" }),
    synonym("{chosenCount!} of {filter.among:objects} {filter.zone:theirZone}", { kind: "choose" }),
    wording("({several}|one) of {filter.among:objects}", { kind: "choose" }),
  ],
  /** A choice among cards whose zone goes without saying. */
  cardChoice: [phrase("{chosenCount!} {filter:card+} {manner}", { kind: "choose" })],
  chosenCount: [phrase("another<filter.other>|a|one|up to one<upTo><count=1>")],
  chosenCounts: [phrase("{several}")],
  manner: [phrase("[at random<random>] [of their choice]")],

  /** Whatever an instruction may act on. */
  things: [phrase("{thing}"), phrase("{of:thingList}", { kind: "union" })],
  thing: [
    phrase("{object}", undefined, { printIf: (what: Selector) => !isTree(what) || what.kind !== "all" }),
    phrase("{objects}"),
    phrase("{choice}"),
    synonym("each of {objects}"),
  ],
  thingList: [list("thing", "and", { min: 2 })],

  subject: [phrase("{object}"), synonym("each of {objects}")],
  subjects: [
    phrase("{pluralSubject} [each]"),
    phrase("{of:subjectList} [each]", { kind: "union" }, { only: standApart }),
    synonym("~", "self"),
  ],
  pluralSubject: [wording("they", THEM), phrase("{filter:nouns}", { kind: "all" }), phrase("{objects}")],
  subjectMember: [phrase("{pluralSubject}"), phrase("{object}")],
  subjectList: [list("subjectMember", "and", { min: 2 })],

  /** What damage can be dealt to. */
  recipient: [
    phrase("any [other<filter.other>] target {id:position}", ANY_TARGET),
    wording("any other target {id:position}", { ...ANY_TARGET, distinct: true }),
    wording("each of {targetCount} other targets {id:position}", { ...ANY_TARGET, distinct: true }),
    synonym("(another|a third) target {id:position} <filter.other>", ANY_TARGET),
    phrase("[each of] {targetCount} [other<filter.other>] targets {id:position}", ANY_TARGET),
    phrase("[up to one<upTo><count=1>] target {id:position} {players:playerSort} or {filter:noun}", { kind: "target" }),
    synonym("target {id:position} {filter:noun} or {players:playerSort}", { kind: "target" }),
    phrase("{object}"),
    phrase("{anyPlayer}"),
    phrase("each of {objects}"),
    synonym("{objects}"),
  ],
  recipients: [phrase("{recipient}"), phrase("{of:recipientList}", { kind: "union" })],
  recipientList: [list("recipient", "and", { min: 2 })],
};
