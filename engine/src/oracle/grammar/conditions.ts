import { type Condition, type Filter, mentions } from "../../card/index.ts";
import { phrase, type Rules, synonym, wording } from "./rules.ts";

const NONE = { kind: "not", condition: { kind: "exists" } } as const;
const COUNT = { kind: "compare", value: { kind: "count" } } as const;

/** A description that any object could fit says nothing. */
const describes = (filter: Filter) => Object.keys(filter).length > 0;

export const conditions: Rules = {
  conditions: [
    phrase("{condition}"),
    phrase("{of.0:condition} and [if] {of.1:condition}", { kind: "and" }),
    phrase("{of.0:condition} or [if] {of.1:condition}", { kind: "or" }),
  ],
  condition: [
    phrase("{filter.controller:somePlayer!} control(s) {filter:aPermanent}", { kind: "exists" }),
    phrase("{condition.filter.controller:somePlayer!} control(s) no {condition.filter:permanent}", NONE, {
      only: notEveryone,
    }),
    synonym("you don't control {condition.filter:aPermanent} <condition.filter.controller=you>", NONE),
    phrase(
      "{value.filter.controller:somePlayer!} control(s) {soMany} {value.filter:permanent} [with different names<value.distinct=names>]",
      COUNT,
      { only: notEveryone },
    ),
    phrase("you control {of.0.filter:aPermanent} (or<kind=or>|and<kind=and>) {of.1.filter:aPermanent}", {
      of: [
        { kind: "exists", filter: { controller: "you" } },
        { kind: "exists", filter: { controller: "you" } },
      ],
    }),
    phrase("{value.filter.controller:somePlayer!} have/has {soMany} cards in hand <value.filter.zone=hand>", COUNT, {
      only: notEveryone,
    }),
    phrase("{condition.filter.controller:somePlayer!} have/has no cards in hand <condition.filter.zone=hand>", NONE, {
      only: notEveryone,
    }),
    phrase("there (is|'s) {filter:aNoun}", { kind: "exists" }),
    phrase("there are no {condition.filter:nouns}", NONE),
    phrase("there are {soMany} {value:tally}", { kind: "compare" }),
    synonym("{soMany} {value.filter:card} are in {value.filter:pile}", COUNT),
    phrase(
      "{value.of:somePlayer!} have/has {soMany} life",
      { kind: "compare", value: { kind: "stat", stat: "life" } },
      { only: notEveryone },
    ),
    phrase("{value.on:object} has {soMany} [{value.counter:counterKind}] counters on it", {
      kind: "compare",
      value: { kind: "counters" },
    }),

    phrase("{what:object} (is|'s|was) {filter:description}", { kind: "is" }),
    phrase("{condition.what:object} (isn't|wasn't|is not|'s not) {condition.filter:description}", {
      kind: "not",
      condition: { kind: "is" },
    }),
    phrase("{what:object} (has|had) {filter.keywords:anyKeyword}", { kind: "is" }),
    phrase("{what:object} (has|had) a [{filter.counter.kind:counterKind}] counter on it <filter.counter.has>", {
      kind: "is",
    }),
    phrase("{what:object} (has|had) no [{filter.counter.kind:counterKind}] counters on it <filter.counter.has=false>", {
      kind: "is",
    }),
    phrase("{filter.attachedTo:object} is (equipped<filter.subtypes.0=Equipment>|enchanted<filter.subtypes.0=Aura>)", {
      kind: "exists",
    }),
    phrase("{filter.attachedTo:object} is enchanted or equipped", {
      kind: "exists",
      filter: { subtypes: ["Aura", "Equipment"] },
    }),
    phrase("{filter.among:object} (remains|is) on the battlefield", { kind: "exists" }),
    phrase("you control {filter.among:object}", { kind: "exists", filter: { controller: "you" } }),

    synonym("{of:object} was kicked", { kind: "paid", cost: "kicker" }),
    wording("~ was kicked", { kind: "paid", cost: "kicker" }),
    phrase("~'s additional cost was paid", { kind: "paid", cost: "additional" }),
    synonym("{condition.of:object} wasn't kicked", {
      kind: "not",
      condition: { kind: "paid", cost: "kicker" },
    } as Condition),
    wording("~ wasn't kicked", { kind: "not", condition: { kind: "paid", cost: "kicker" } }),
    phrase("it's {who:whose} turn", { kind: "turnOf" }),
    phrase("it's not {condition.who:whose} turn", { kind: "not", condition: { kind: "turnOf" } }),

    phrase("{event:pastEvent} this turn", { kind: "happened" }),
    phrase(
      "{value.event.player:somePlayer!} ['ve|have/has] (gained<value.event.on=gainLife>|lost<value.event.on=loseLife>) {soMany} life this turn",
      { kind: "compare", value: { kind: "events", sum: true } },
      { only: notEveryone },
    ),
    phrase("{value:quantity} is {to:numeral} or ((greater|more)<is=atLeast>|less<is=atMost>)", { kind: "compare" }),
    phrase(
      "{value:quantity} is (equal to<is=exactly>|greater than<is=greaterThan>|less than<is=lessThan>) {to:quantity}",
      { kind: "compare" },
    ),
    phrase("it is false that {condition:condition}", { kind: "not" }),
    synonym("{value.of:object} has the same mana value as {to.of:object}", {
      kind: "compare",
      value: { kind: "stat", stat: "manaValue" },
      is: "exactly",
      to: { kind: "stat", stat: "manaValue" },
    }),
    synonym("you cast ~ during your main phase", {
      kind: "and",
      of: [
        { kind: "turnOf", who: "you" },
        { kind: "step", steps: ["main1", "main2"] },
      ],
    }),
    phrase("it's a main phase", { kind: "step", steps: ["main1", "main2"] }),
    synonym("(a|at least one) @one {filter:outcome+}", { kind: "exists" }),
    synonym("~ attacked or blocked this turn", {
      kind: "or",
      of: [
        { kind: "happened", event: { on: "attack", subject: "self" } },
        { kind: "happened", event: { on: "block", subject: "self" } },
      ],
    }),
  ],
  aPermanent: [phrase("{a} @one {permanent}")],
  aNoun: [phrase("{a} {noun}")],
  description: [
    phrase("{adjectives}"),
    phrase("a @one {permanent}", undefined, { only: describes }),
    phrase("a @one {card}", undefined, { only: describes }),
    synonym("a @one {spell}", undefined, { only: describes }),
  ],
  pastEvent: [
    phrase("{subject.filter:aPermanent} died", {
      on: "move",
      subject: { kind: "all" },
      from: "battlefield",
      to: "graveyard",
    }),
    phrase("{subject.filter:aPermanent} left the battlefield", {
      on: "move",
      subject: { kind: "all" },
      from: "battlefield",
    }),
    phrase(
      "{subject.filter:aPermanent} entered [the battlefield] [under your control<subject.filter.controller=you>]",
      { on: "enter", subject: { kind: "all" } },
    ),
    synonym(
      "you had {subject.filter:aPermanent} enter [the battlefield] under your control<subject.filter.controller=you>",
      { on: "enter", subject: { kind: "all" } },
    ),
    phrase("{player:somePlayer!} ['ve|have/has] (gained<on=gainLife>|lost<on=loseLife>) life"),
    phrase("you ['ve] attacked [with a creature]", { on: "attack", player: "you" }),
    phrase("{subject:object} (attacked<on=attack>|blocked<on=block>|entered<on=enter> [the battlefield])"),
    phrase("{other:object} was dealt damage", { on: "damage" }),
    phrase("{player:somePlayer!} (have/has|'ve|) cast a @one {subject.filter:spell+}", {
      on: "cast",
      subject: { kind: "all", filter: { zone: "stack" } },
    }),
    phrase("~ was cast from (your {from:pileName}|a graveyard<from=graveyard>|exile<from=exile>)", {
      on: "cast",
      subject: "self",
    }),
  ],
};

/** "A player has 5 or less life" is not a fact about the players' total. */
function notEveryone(condition: Condition): boolean {
  return !mentions(condition, "players");
}
