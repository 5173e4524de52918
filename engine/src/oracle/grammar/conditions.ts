import { type Condition, type Filter, mentions, type Selector } from "../../card/index.ts";
import { phrase, type Rules, synonym, wording } from "./rules.ts";

const NONE = { kind: "not", condition: { kind: "exists" } } as const;
const COUNT = { kind: "compare", value: { kind: "count" } } as const;

const life = (of: Selector) => ({ kind: "stat", stat: "life", of }) as const;
const count = (filter: Filter, controller: Selector) => ({ kind: "count", filter: { ...filter, controller } });

/** "A player has 5 or less life" is not a fact about the players' total. */
export function notEveryone(condition: Condition): boolean {
  return !mentions(condition, "players");
}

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

    phrase("{value:quantity} (is|was) {to:numeral} or ((greater|more)<is=atLeast>|less<is=atMost>)", {
      kind: "compare",
    }),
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
    phrase("~ was cast from (your {event.from:pileName}|a graveyard<event.from=graveyard>|exile<event.from=exile>)", {
      kind: "happened",
      event: { on: "cast", subject: "self" },
    }),
    synonym("you have (more<is=greaterThan>|less<is=lessThan>) life than a opponent", {
      kind: "compare",
      value: life("you"),
      to: life("opponents"),
    }),
    synonym("a opponent has (more<is=greaterThan>|less<is=lessThan>) life than you", {
      kind: "compare",
      value: life("opponents"),
      to: life("you"),
    }),
    synonym("a opponent controls more {permanent} than you", undefined, {
      read: (filter: Filter) => ({
        kind: "compare",
        value: count(filter, "opponents"),
        is: "greaterThan",
        to: count(filter, "you"),
      }),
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
};
