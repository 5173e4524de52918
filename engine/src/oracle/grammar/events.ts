import type { EventPattern } from "../../card/index.ts";
import { isTree, MISMATCH, merge, pick, rewrite, type Tree } from "../syntax/tree.ts";
import { DYING } from "./common.ts";
import { list, phrase, type Rules, synonym, table } from "./rules.ts";

/** A batch merges all that match, so "once for each creature" can be said only of a single one. */
const single = (role: "subject" | "other") => ({ only: (event: EventPattern) => !isTree(event[role]) });

const ANY_ONE = {
  read: (filter: unknown) => ({ kind: "all", filter }),
  write: (what: unknown) => (isTree(what) && what.kind === "all" ? [what.filter] : []),
};

/** "A creature card" is put into a graveyard, where "a nontoken creature" dies. */
const movesCards = ({ on, from, subject }: EventPattern) =>
  on === "move" && from !== "battlefield" && pick(subject, ["filter", "token"]) === false;

function shareSubject({ events, ...subject }: { events: EventPattern[] }) {
  // "Blocks or becomes blocked by a Wall" speaks of a Wall both times.
  const other = events.find(({ on }) => on === "blockedBy")?.other;
  const shared = events.map((event) => merge(subject, other && event.on === "block" ? { other, ...event } : event));
  return shared.includes(MISMATCH) ? undefined : shared;
}

const underControl = ({ controller, ...event }: Tree) =>
  rewrite(event, (part, key) => (key === "filter" ? { ...(part as Tree), controller } : undefined));

export const events: Rules = {
  trigger: [
    // First, or "blocks" would be read without the creature.
    synonym(
      "whenever {subject:eventObject} blocks or becomes blocked by (one or more {other.filter:permanent} <other.kind=all> <batch>|{other:eventObject})",
      { events: [{ on: "block" }, { on: "blockedBy" }] },
      { read: shareSubject },
    ),
    phrase("when {0:fullEvent}", undefined, {
      printIf: ([event]: EventPattern[]) =>
        event?.on === "state" ||
        (event?.subject === "self" && ["enter", "move", "cast", "turnFaceUp"].includes(event.on)),
    }),
    phrase("(whenever|when) {eventList}"),
    phrase("at {0:moment}"),
    synonym("(whenever|when) {doer!} {events:happenings+} [{rider}]", undefined, { read: shareSubject }),
    synonym("(whenever|when) {player:somePlayer!} {events:playerHappenings+} [{rider}]", undefined, {
      read: shareSubject,
    }),
    phrase("(when|whenever) {0:event} (and|or) at {1:moment}"),
    phrase("at {0:moment} (and|or) whenever {1:fullEvent}"),
    synonym(
      "(when|whenever) {subject:eventObject} @one {events.0:happening+} (and|or) (when|whenever) it {events.1:happening+} [{events.1:rider}]",
      undefined,
      { read: shareSubject },
    ),
    synonym(
      "(when|whenever) ~ @one {events.0:happening+} (and|or) when you (sacrifice<events.1.on=sacrifice>|discard<events.1.on=discard>) it <events.1.player=you> <subject=self>",
      undefined,
      { read: shareSubject },
    ),
    synonym(
      "whenever you (cast or copy) {subject:eventSpell}",
      { player: "you", events: [{ on: "cast" }, { on: "copy" }] },
      { read: shareSubject },
    ),
  ],
  eventList: [list("fullEvent", "and whenever|or|and when|or when")],
  happenings: [list("happening", "or", { min: 2 })],
  playerHappenings: [list("playerHappening", "or", { min: 2 })],

  event: [
    // First, as it is face down no longer by the time that the event is matched.
    synonym("a face-down @one {subject.filter:permanent+} is turned face up", {
      on: "turnFaceUp",
      subject: { kind: "all" },
    }),
    phrase("{subject:eventObject} deals {damageSort}", { on: "damage", batch: true }, single("subject")),
    phrase("{other:eventObject} is dealt {damageSort}", { on: "damage", batch: true }, single("other")),
    phrase("{doer!} {happening}", undefined, { printIf: (event: EventPattern) => !movesCards(event) }),
    phrase("{player:somePlayer!} {playerHappening}"),
    phrase("one or more (players<player=players>|opponents<player=opponents>) {playerHappening}", { batch: true }),

    synonym(
      "{doer!} enter(s) [the battlefield] under {controller:whose} control",
      { on: "enter" },
      { read: underControl },
    ),
    phrase("{subject:youOrYours} (become|becomes) the target of {targeter}", { on: "target" }),
    phrase("one or more {subject.filter:leavingGraveyard}", {
      on: "move",
      subject: { kind: "all" },
      from: "graveyard",
      batch: true,
    }),
    synonym("you attack with one or more {subject.filter:permanent}", {
      on: "attack",
      subject: { kind: "all", filter: { controller: "you" } },
      batch: true,
    }),
  ],
  youOrYours: [phrase("you", "you"), phrase("you or {of.1:eventObject}", { kind: "union", of: ["you"] })],
  targeter: [
    phrase("a spell or ability [{player:somePlayer!} control(s)]"),
    phrase("{other:eventObject}"),
    phrase("a {other.filter:abilitySort} ability [{player:somePlayer!} control(s)]", {
      other: { kind: "all", filter: { zone: "stack" } },
    }),
  ],
  damageSort: [phrase("[{atLeast:digits} or more] [combat<combat>|noncombat<combat=false>] damage")],
  doer: [phrase("{subject:eventObject}")],
  doers: [
    phrase("one or more {subject.filter:eventNoun}", { subject: { kind: "all" }, batch: true }),
    phrase("~ and-or one or more {subject.of.1.filter:permanent}", {
      subject: { kind: "union", of: ["self", { kind: "all" }] },
      batch: true,
    }),
    synonym("~", { subject: "self" }),
  ],
  eventNoun: [phrase("{permanent}"), phrase("{spell}", { zone: "stack" })],
  eventObject: [
    phrase("{object}", undefined, { only: (what) => what === "self" || what === "attached" }),
    phrase("{a} @one {eventNoun}", undefined, ANY_ONE),
    phrase("{of.0:oneObject} or {of.1:eventObject}", { kind: "union" }),
    synonym("your commander", { kind: "all", filter: { commander: true, owner: "you" } }),
  ],
  oneObject: [phrase("~", "self"), phrase("{a} @one {eventNoun}", undefined, ANY_ONE)],
  eventCard: [phrase("~", "self"), phrase("(another<filter.other>|a) @one {filter:card+}", { kind: "all" })],
  eventRecipient: [
    phrase("{somePlayer!}"),
    phrase("{eventObject}"),
    phrase("{of.0:somePlayer!} or {of.1:eventObject}", { kind: "union" }),
    synonym("a {of.0:playerSort} or @one {of.1.filter.types:typeNouns+} <of.1.kind=all>", { kind: "union" }),
    synonym("a @one {of.1.filter:head+} or {of.0:playerSort} <of.1.kind=all>", { kind: "union" }),
  ],

  happening: [
    phrase("enter(s) [the battlefield] [{origin}]", { on: "enter" }),
    phrase("die(s)", DYING),
    synonym("are/is put into a graveyard from the battlefield", DYING),

    phrase("leave(s) the battlefield", { on: "move", from: "battlefield" }),
    phrase("attack(s) [{other:eventRecipient}]", { on: "attack" }),
    phrase("block(s) {other:eventObject}", { on: "block" }),
    phrase("become(s) blocked", { on: "blocked" }),
    phrase("attack(s) and aren't/isn't blocked", { on: "unblocked" }),
    phrase("deal(s) {damageSort} to {other:eventRecipient}", { on: "damage" }),
    phrase("become(s) (tapped<on=tap>|untapped<on=untap>)"),
    phrase("are/is turned face up", { on: "turnFaceUp" }),
    phrase("become(s) the target of {targeter}", { on: "target" }),
  ],
  playerHappening: [
    phrase("cast(s) {subject:eventSpell} [{origin}]", { on: "cast" }),
    phrase("cast(s) (your|their) {nth:ordinal} @one {subject.filter:spell+} each turn", {
      on: "cast",
      subject: { kind: "all", filter: { zone: "stack" } },
    }),
    phrase("play(s) (a land|{subject:eventObject}) [{origin}]", { on: "play" }),
    phrase("attack(s)", { on: "attack", batch: true }),
    phrase("draw(s) a card", { on: "draw" }),
    phrase("draw(s) (your|their) {nth:ordinal} card (each turn|in a turn)", { on: "draw" }),
    phrase("discard(s) {subject:eventCard}", { on: "discard" }),
    phrase("discard(s) one or more (cards|{subject.filter:card} <subject.kind=all>)", { on: "discard", batch: true }),
    phrase("sacrifice(s) {subject:eventObject}", { on: "sacrifice" }),
    phrase("(gain(s)<on=gainLife>|lose(s)<on=loseLife>) life"),
    phrase("scry/scries", { on: "scry" }),
    phrase("surveil(s)", { on: "surveil" }),
    phrase("activate(s) a ability of {subject:eventObject} [that isn't a mana ability]", { on: "activate" }),
  ],
  eventSpell: [
    phrase("~", "self"),
    phrase("(another<filter.other>|a) @one {filter:spell+}", { kind: "all", filter: { zone: "stack" } }),
  ],

  moment: [
    phrase("the beginning of {player:turnOwner} second main phase", { on: "step", step: "main2", first: true }),
    phrase("the beginning of combat on {player:turnOwner} turn", { on: "step", step: "beginCombat" }),
    phrase("the beginning of {player:turnOwner} {step:stepName}", { on: "step" }),
    phrase("the beginning of (each|the) {step:stepName}", { on: "step" }),
    phrase("[the] end of combat [on {player:turnOwner} turn]", { on: "step", step: "endCombat" }),
    synonym("the beginning of each of your (postcombat main phases<step=main2>|upkeeps<step=upkeep>)", {
      on: "step",
      player: "you",
    }),
    synonym("the beginning of the {step:stepName} of {player.of:object}'s controller", {
      on: "step",
      player: { kind: "controllerOf" },
    }),
  ],
  turnOwner: [phrase("your", "you"), phrase("{player}'s")],
  stepName: table({
    upkeep: "upkeep",
    "draw step": "draw",
    "(first|precombat) main phase": "main1",
    combat: "beginCombat",
    "postcombat main phase": "main2",
    "end step": "end",
    "cleanup step": "cleanup",
  }),
  leavingGraveyard: [phrase("{sorted} cards leave {controller:whose} graveyard")],
};
