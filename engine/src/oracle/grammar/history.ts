import type { EventPattern, Filter } from "../../card/index.ts";
import { isTree, pick } from "../syntax/tree.ts";
import { DYING, PERMANENT_TYPES } from "./common.ts";

import { phrase, type Rules, synonym } from "./rules.ts";

const ALL = { kind: "all" } as const;
const CARDS = { kind: "all", filter: { token: false } } as const;
const AUX = "('ve/has|have|'s|)";

/** CR 700.11. */
const DESCENT = {
  on: "move",
  subject: { kind: "all", filter: { types: PERMANENT_TYPES, token: false } },
  owner: "you",
  to: "graveyard",
} satisfies EventPattern;

/** What a player did to something, as the verb, the rule of its noun, and the event. */
const ACTS: [string, string, Partial<EventPattern>][] = [
  ["cast", "{event.subject.filter:spell+}", { on: "cast", subject: { kind: "all", filter: { zone: "stack" } } }],
  ["(drawn|drew|draw)", "cards/card", { on: "draw" }],
  ["(discarded|discard)", "cards/card", { on: "discard" }],
  [
    "(sacrificed|sacrifice)",
    "{event.subject.filter:permanent+}",
    { on: "sacrifice", subject: { kind: "all", filter: {} } },
  ],
  ["(played|play)", "lands/land", { on: "play" }],
  [
    "(attacked|attack) with",
    "{event.subject.filter:permanent+}",
    { on: "attack", subject: { kind: "all", filter: {} } },
  ],
];

/** An attacker is counted once, however many combats it was in. */
const counted = (event: Partial<EventPattern>) =>
  ({ kind: "events", event, ...(event.on === "attack" && { subjects: true }) }) as const;

/** A count over "a player" would add up both players. */
const ofOnePlayer = { only: (fact: { value?: { event?: EventPattern } }) => fact.value?.event?.player !== "players" };

const leaves = ({ on }: EventPattern) => on === "move";

/** What is said of those that are still there is a qualifier, and not a count of events. */
const countsDeparted = {
  only: ({ event }: { event?: EventPattern }) =>
    event && (leaves(event) || (isTree(event.subject) && !(event.subject as { filter: Filter }).filter?.controller)),
};

/** What has happened this turn, as conditions, counts and qualifiers. */
export const history: Rules = {
  condition: [
    phrase("{event:recentEvent}", { kind: "happened" }),
    phrase("{condition.event:unmetEvent}", { kind: "not", condition: { kind: "happened" } }),
    phrase(
      `{value.event.player:somePlayer!} ${AUX} (gained<value.event.on=gainLife>|lost<value.event.on=loseLife>) {soMany} life this turn`,
      { kind: "compare", value: { kind: "events", sum: true } },
      ofOnePlayer,
    ),
    ...ACTS.map(([verb, noun, event]) =>
      phrase<never>(
        `{value.event.player:somePlayer!} ${AUX} ${verb} {soMany} (@many|@one) ${noun.replace("event.", "value.event.")} this turn`,
        { kind: "compare", value: counted(event) } as never,
        ofOnePlayer,
      ),
    ),
    phrase("{soMany} {value.event:pastOfMany} this turn", {
      kind: "compare",
      value: { kind: "events", subjects: true },
    }),
    synonym(
      "{value.event.player:somePlayer!} had {soMany} {value.event.subject.filter:permanent} enter [the battlefield] under (your|their) control this turn",
      {
        kind: "compare",
        value: { kind: "events", event: { on: "enter", subject: ALL }, subjects: true },
      },
      ofOnePlayer,
    ),
    synonym("{subject:object} attacked or blocked {lately}", undefined, {
      read: (event: object) => ({
        kind: "or",
        of: ["attack", "block"].map((on) => ({ kind: "happened", event: { on, ...event } })),
      }),
    }),
    synonym("you ['ve] gained (or<kind=or>|and<kind=and>) lost life this turn", {
      of: [
        { kind: "happened", event: { on: "gainLife", player: "you" } },
        { kind: "happened", event: { on: "loseLife", player: "you" } },
      ],
    }),
    phrase("this is the {to:ordinal} time this ability has resolved this turn", {
      kind: "compare",
      value: { kind: "resolutions" },
      is: "exactly",
    }),
    phrase("you ['ve] descended this turn", { kind: "happened", event: DESCENT }),
    phrase("you've been attacked this step", {
      kind: "happened",
      event: { on: "attack", other: "you", since: "declareAttackers" },
    }),
    synonym("it's the {to:ordinal} time", { kind: "compare", value: { kind: "resolutions" }, is: "exactly" }),
  ],
  recentEvent: [phrase("{pastEvent} {lately}")],
  unmetEvent: [phrase("{unmet} {lately}")],
  recentPast: [phrase("{past} {lately}")],

  damageBy: [phrase("{damageSort} [by {subject:object}]")],
  lately: [phrase("this turn"), phrase("this combat", { since: "beginCombat" })],
  pastEvent: [
    phrase("{subject.filter:aPermanent} @one {past}", { subject: ALL }),
    phrase("a @one {subject.filter:card+} {cardPast}", { subject: CARDS }),
    synonym("one or more {pastOfMany}"),
    synonym("{player:somePlayer!} had {subject.filter:aPermanent} enter [the battlefield] under (your|their) control", {
      on: "enter",
      subject: ALL,
    }),
    phrase("{subject:object} @one {past}"),
    phrase("{other:object} was dealt {damageSort} [by {subject:eventObject}]", { on: "damage" }),
    phrase("{other:somePlayer!} (were/was|'ve been|have/has been) dealt {damageSort} [by {subject:eventObject}]", {
      on: "damage",
    }),
    phrase(`{player:somePlayer!} ${AUX} {playerPast}`),
  ],
  unmet: [
    phrase("{player:somePlayer!} (haven't/hasn't|didn't) {playerPast}"),
    phrase("{subject:object} didn't (attack<on=attack>|block<on=block>|enter<on=enter> [the battlefield])"),
    phrase("no {pastOfMany}"),
  ],
  pastOfMany: [
    phrase("{subject.filter:permanent} {past}", { subject: ALL }),
    phrase("{subject.filter:card} {cardPast}", { subject: CARDS }),
  ],
  /** Without the subject. */
  past: [
    phrase("died [under {player:whose} control]", DYING),
    synonym("were/was put into (a graveyard|graveyards) from the battlefield", DYING),
    phrase("were/was put into {owner:whose} graveyard from the battlefield", DYING),
    phrase("left the battlefield [under {player:whose} control]", { on: "move", from: "battlefield" }),
    phrase("entered [the battlefield] [under {player:whose} control]", { on: "enter" }),
    phrase("attacked [{other:eventRecipient}]", { on: "attack" }),
    phrase("blocked [{other:peers}]", { on: "block" }),
    phrase("were/was blocked", { on: "blocked" }),
    phrase("were/was blocked by {other:peers}", { on: "blockedBy" }),
    phrase("dealt {damageSort} [to {other:eventRecipient}]", { on: "damage" }),
  ],
  cardPast: [
    phrase("were/was put {journey}", { on: "move" }, { only: ({ from }: EventPattern) => from !== "battlefield" }),
    phrase("left {owner:whose} graveyard", { on: "move", from: "graveyard" }),
  ],
  playerPast: [
    phrase("((gained|gain)<on=gainLife>|(lost|lose)<on=loseLife>) life"),
    phrase("(attacked|attack) [with a creature]", { on: "attack" }),
    phrase("(committed|commit) a crime", { on: "crime" }),
    phrase("(created|create) a token", { on: "createTokens" }),
    phrase("(surveilled<on=surveil>|scried<on=scry>|searched (your|their) library<on=search>)"),
    ...ACTS.map(([verb, noun, event]) =>
      phrase(
        `${verb} (${noun.includes("{") ? "another<subject.filter.other>|" : ""}a) @one ${noun.replace("event.", "")} [{origin}]`,
        event as never,
      ),
    ),
  ],
  tally: [
    phrase("times/time you ['ve] descended this turn", { kind: "events", event: DESCENT }),
    ...ACTS.map(([verb, noun, event]) =>
      phrase(`${noun} {event.player:player!} ${AUX} ${verb} this turn`, counted(event) as never),
    ),
    phrase(
      "{event.subject.filter:spell+} cast this turn",
      counted({ on: "cast", subject: { kind: "all", filter: { zone: "stack" } } }) as never,
    ),
    phrase(
      "{event.subject.filter:permanent+} [that] {event:past+} this turn",
      { kind: "events", event: { subject: ALL } },
      { only: ({ event }: { event?: EventPattern }) => event && leaves(event) },
    ),
    phrase(
      "{event.subject.filter:permanent+} that {event:past+} this turn",
      { kind: "events", event: { subject: ALL }, subjects: true },
      countsDeparted,
    ),
    phrase("{event.subject.filter:card+} [that] {event:cardPast+} this turn", {
      kind: "events",
      event: { subject: CARDS },
    }),
    phrase("tokens/token {event.player:anyPlayer} created this turn", {
      kind: "events",
      event: { on: "createTokens" },
      sum: true,
    }),
    phrase(
      "[other] {event.subject.filter:spell+} you've cast before it this turn",
      {
        kind: "events",
        event: { on: "cast", subject: { kind: "all", filter: { zone: "stack" } }, player: "you", earlier: true },
      },
      { only: (count) => !pick(count, ["event", "subject", "filter", "other"]) },
    ),
  ],
  qualifier: [
    phrase(
      "that {where.event:recentPast+}",
      { where: { kind: "happened", event: { subject: "candidate" } } },
      { only: ({ where }: Filter) => where?.kind === "happened" && !leaves(where.event) },
    ),
    phrase(
      "that didn't (attack<where.condition.event.on=attack>|block<where.condition.event.on=block>|enter<where.condition.event.on=enter>) this turn",
      {
        where: { kind: "not", condition: { kind: "happened", event: { subject: "candidate" } } },
      },
    ),
    phrase("[that (were/was|have/has been)] dealt {where.event:damageBy} this turn", {
      where: { kind: "happened", event: { on: "damage", other: "candidate" } },
    }),
    phrase("that were/was put there [{where.event:origin}|from anywhere] this turn", {
      where: { kind: "happened", event: { on: "move", to: "graveyard", subject: "candidate" } },
    }),
  ],
};
