import type { Condition, Filter } from "../../card/index.ts";
import { isSpent, pick } from "../syntax/tree.ts";
import { MAIN_PHASE, YOUR_MAIN_PHASE } from "./common.ts";
import { ALONE } from "./events/combat.ts";
import { PARTY } from "./quantities.ts";
import { phrase, type Rules, synonym, wording } from "./rules.ts";

const NONE = { kind: "not", condition: { kind: "exists" } } as const;
const IN_GRAVEYARD = { kind: "exists", filter: { zone: "graveyard", controller: "you" } } as const;
const COUNT = { kind: "compare", value: { kind: "count" } } as const;

/** A description that any object could fit says nothing. */
const describes = (filter: Filter) => Object.keys(filter).length > 0 && !isSpent(filter);

export const conditions: Rules = {
  conditions: [
    phrase("{condition}"),
    phrase("{of.0:condition} and [if] {of.1:condition}", { kind: "and" }),
    phrase("{of.0:condition} or [if] {of.1:condition}", { kind: "or" }),
    phrase("{of.0:condition}, {of.1:condition}, (and<kind=and>|or<kind=or>) {of.2:condition}"),
  ],
  condition: [
    phrase("there (is|'s) {filter:aNoun}", { kind: "exists" }),
    phrase("there are no {condition.filter:nouns}", NONE),
    phrase("there (are|is @one) {soMany} {value:tally+}", { kind: "compare" }),
    synonym("{soMany} {value.filter:card} are in {value.filter:pile}", COUNT),

    phrase("{value.on:object} (has|had) {soMany} [{value.counter:counterKind}] (counters|counter) on (it|him|her)", {
      kind: "compare",
      value: { kind: "counters" },
    }),

    phrase("{what:object} (is|'s|was) {filter:description}", { kind: "is" }),
    phrase("{condition.what:object} (isn't|wasn't|is not|'s not) {condition.filter:description}", {
      kind: "not",
      condition: { kind: "is" },
    }),
    phrase("{what:object} (has|had) {filter.keywords:anyKeyword}", { kind: "is" }),
    phrase(
      "{what:object} (has|had) (a|) [{filter.counter.kind:counterKind}] (counter|counters) on (it|him|her) <filter.counter.has>",
      {
        kind: "is",
      },
    ),
    phrase("{what:object} (has|had) no [{filter.counter.kind:counterKind}] counters on it <filter.counter.has=false>", {
      kind: "is",
    }),
    phrase("{filter.among:object} (remains|is|'s) [still] on the battlefield", { kind: "exists" }),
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

    phrase(
      "{value:quantity} (is|was) ({to:numeral} or ((greater|more)<is=atLeast>|less<is=atMost>)|[exactly] ({to:digits}|X<to=x>) <is=exactly>)",
      {
        kind: "compare",
      },
    ),
    phrase(
      "{value:quantity} (is|was) (equal to<is=exactly>|greater than<is=greaterThan>|less than<is=lessThan>|greater than or equal to<is=atLeast>|less than or equal to<is=atMost>) {to:quantity}",
      { kind: "compare" },
    ),
    phrase("it is false that {condition:condition}", { kind: "not" }),
    synonym("{value.of:object} has the same mana value as {to.of:object}", {
      kind: "compare",
      value: { kind: "stat", stat: "manaValue" },
      is: "exactly",
      to: { kind: "stat", stat: "manaValue" },
    }),
    synonym("you cast ~ during your main phase", YOUR_MAIN_PHASE),
    phrase("it's a main phase", MAIN_PHASE),

    phrase(
      "{what:object} (has|had) (mana value {filter.manaValue:bound}|power {filter.power:bound}|toughness {filter.toughness:bound})",
      { kind: "is" },
    ),
    phrase(
      "{condition.what:object} (doesn't|didn't) have ({condition.filter.keywords:anyKeyword}|a [{condition.filter.counter.kind:counterKind}] counter on it <condition.filter.counter.has>)",
      { kind: "not", condition: { kind: "is" } },
    ),
    synonym("there are no [{filter.counter.kind:counterKind}] counters on {what:object} <filter.counter.has=false>", {
      kind: "is",
    }),
    phrase("{what:object} has the chosen name", { kind: "is", filter: { chosen: "name" } }),
    phrase("{what:object} has the same name as {filter.shares.with:peers}", {
      kind: "is",
      filter: { shares: { aspect: "name" } },
    }),
    phrase("{what:object} shares a {filter.shares.aspect:aspect} with {filter.shares.with:peers}", { kind: "is" }),
    phrase("{what:object} targets ({filter.targets:targeted}|only {filter.targetsOnly:targeted})", { kind: "is" }),
    phrase(
      "{what:object} (is|'s) (attached to {filter.attachedTo:peers}|blocking {filter.blocks:peers}|attacking {filter.attacks:eventRecipient})",
      { kind: "is" },
    ),
    phrase("{what:object} (hasn't dealt damage yet<filter.dealtDamage=false>|has dealt damage<filter.dealtDamage>)", {
      kind: "is",
    }),
    phrase("{filter.controller:somePlayer!} controlled {what:object}", { kind: "is" }),
    synonym("{of.0.what:object} (is|'s) attacking alone", {
      kind: "and",
      of: [{ kind: "is", filter: { attacking: true } }, ALONE],
    }),
    synonym(
      "{value.of:object} has (greater<is=greaterThan>|lesser<is=lessThan>) (power<value.stat=power><to.stat=power>|toughness<value.stat=toughness><to.stat=toughness>) than {to.of:object}",
      { kind: "compare", value: { kind: "stat" }, to: { kind: "stat" } },
    ),
    phrase("{filter.among:object} remains tapped", { kind: "exists", filter: { tapped: true } }),
    phrase(
      "{what:object} ((is|'s) in (your|a) graveyard<zone=graveyard>|((is|'s|remains) exiled|is in exile)<zone=exile>)",
      { kind: "isIn" },
    ),
    phrase("{what:objects} remain exiled", { kind: "isIn", zone: "exile" }),
    synonym("{condition.filter.among:object} isn't on the battlefield", NONE),
    synonym("no {condition.filter:permanent} are on the battlefield", NONE),
    synonym("{soMany} {value.filter:permanent} are attacking <value.filter.attacking>", COUNT),
    synonym("{filter:aPermanent} is (attacking<filter.attacking>|blocking<filter.blocking>|on the battlefield)", {
      kind: "exists",
    }),
    synonym("a @one {filter:card+} is (in {filter:pile}|exiled with ~<filter.zone=exile><filter.among=linked>)", {
      kind: "exists",
    }),
    synonym("there are {filter:nouns}", { kind: "exists" }),
    synonym("there (is|'s) a @one {of.0.filter:card+} and a {of.1.filter:card+} in your graveyard", {
      kind: "and",
      of: [IN_GRAVEYARD, IN_GRAVEYARD],
    }),
    synonym(
      "{value.of:pluralSubject} have total {value.stat:stat} {to:numeral} or (greater<is=atLeast>|less<is=atMost>)",
      { kind: "compare", value: { kind: "stat" } },
    ),
    synonym("you have a full party", { kind: "compare", value: PARTY, is: "atLeast", to: 4 }),
    synonym("it's your main phase", YOUR_MAIN_PHASE),
    synonym("it isn't {condition.who:whose} turn", { kind: "not", condition: { kind: "turnOf" } }),
    phrase("a spell or ability {who:somePlayer!} control(s) is resolving", { kind: "causedBy" }),
    wording("{what:object} was kicked", { kind: "is", filter: { paid: "kicker" } }),
    phrase("it's the first combat phase of the turn", {
      kind: "compare",
      value: { kind: "events", event: { on: "step", step: "beginCombat" } },
      is: "exactly",
      to: 1,
    }),
    synonym("you control a commander as you cast ~", {
      kind: "exists",
      filter: { controller: "you", commander: true },
    }),
    synonym("{what:object} is your commander", { kind: "is", filter: { commander: true, owner: "you" } }),
    synonym("any of {what:objects} remain exiled", { kind: "isIn", zone: "exile" }),
    synonym(
      "{filter.controller:somePlayer!} control(s) {what:peers}",
      { kind: "is" },
      { only: (is) => pick(is, ["what", "kind"]) === "reference" },
    ),
    synonym(
      "a @one {filter:card+} (in {filter:pile}|exiled with ~<filter.zone=exile><filter.among=linked>) has {filter.keywords:anyKeyword}",
      { kind: "exists" },
    ),
    synonym(
      "{soMany} {value.filter:permanent} are (attached to {value.filter.attachedTo:object}|blocking {value.filter.blocks:object})",
      COUNT,
    ),
    synonym("{filter.among:object} remains attached to {filter.attachedTo:object}", { kind: "exists" }),
    synonym("{soMany} damage was dealt to {value.event.other:object} this turn", {
      kind: "compare",
      value: { kind: "events", event: { on: "damage" }, sum: true },
    }),
  ],
  aPermanent: [phrase("{a} @one {permanent}")],
  aNoun: [phrase("{a} {noun}")],
  description: [
    phrase("{adjectives}"),
    phrase("of the chosen (color<chosen=color>|type<chosen=creatureType>)"),
    synonym("face down<faceDown>|face up<faceDown=false>"),
    synonym("a @one {subtypes.0:subtype} or a {subtypes.1:subtype}"),
    synonym("a @one {anyOf.0:headOption+} or a {anyOf.1:headOption+}"),
    synonym("a @one {anyOf.0:cardOption+} or a {anyOf.1:cardOption+}"),
    synonym("a @one {sort}"),

    phrase("a @one {permanent}", undefined, { only: describes }),
    phrase("a @one {card}", undefined, { only: describes }),
    synonym("a @one {spell}", undefined, { only: describes }),
    synonym("a @one {anyOf.0:headOption+} or {anyOf.1:headOption+}"),
  ],
};
