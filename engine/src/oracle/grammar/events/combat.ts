import type { EventPattern, Filter } from "../../../card/index.ts";
import { pick } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const attackers = (filter: Filter) => ({ kind: "count", filter: { attacking: true, ...filter } }) as const;

/** As attackers are declared, no other creature is attacking (CR 506.5). */
export const ALONE = { kind: "compare", value: attackers({}), is: "exactly", to: 1 } as const;

/** "One or more" needs no `atLeast`. */
const SEVERAL = { only: ({ atLeast }: EventPattern) => atLeast !== 1 };

const isOfAnySource = (event: EventPattern) => {
  const filter = pick(event, ["subject", "filter"]) as Filter | undefined;
  return filter && !(filter.types ?? filter.subtypes ?? filter.zone);
};

/** Attacks, blocks and damage. */
export const combatEvents: Rules = {
  event: [
    phrase(
      "(another<subject.filter.other>|a) @one {subject.filter:source+} deals {damageSort} [to {other:eventRecipient}]",
      { on: "damage", subject: { kind: "all" } },
      { printIf: isOfAnySource },
    ),
    phrase("~ and at least {while.to:cardinal} (other<while.value.filter.other>) (creatures|creature) attack", {
      on: "attack",
      subject: "self",
      while: { kind: "compare", value: attackers({}), is: "atLeast" },
    }),
    phrase(
      "{atLeast:cardinal} or more {subject.filter:permanent} attack [{other:eventRecipient}]",
      { on: "attack", subject: { kind: "all" }, batch: true },
      SEVERAL,
    ),
    phrase("{other:somePlayer!} (are/is|'re) attacked", { on: "attack", batch: true }),
    phrase(
      "{other:somePlayer!} (are/is|'re) dealt {damageSort} [by {subject:eventObject}]",
      { on: "damage" },
      { printIf: ({ subject }: EventPattern) => !subject },
    ),
    phrase(
      "{other:eventObject} is dealt {damageSort}",
      { on: "damage" },
      { only: ({ other }: EventPattern) => typeof other === "object" },
    ),
    phrase(
      "{subject:eventObject} blocks {atLeast:cardinal} or more creatures",
      { on: "block", batch: true },
      { only: ({ subject }: EventPattern) => typeof subject === "string" },
    ),
    phrase(
      "[combat<combat>] damage is dealt to {other:eventRecipient}",
      { on: "damage" },
      { printIf: ({ subject, other }: EventPattern) => !subject && pick(other, ["kind"]) === "union" },
    ),
    phrase(
      "{subject:eventObject} deals {damageSort} to one or more {other.filter:permanent}",
      { on: "damage", other: { kind: "all" }, batch: true },
      { only: ({ subject }: EventPattern) => typeof subject === "string" },
    ),
  ],
  happening: [
    phrase("attack(s) alone", { on: "attack", while: ALONE }),
    phrase("block(s)", { on: "block" }),
    phrase("become(s) blocked by {other:eventObject}", { on: "blockedBy" }),
    phrase("become(s) blocked by one or more {other.filter:permanent}", {
      on: "blockedBy",
      other: { kind: "all" },
      batch: true,
    }),
    phrase("deal(s) {damageSort}", { on: "damage" }),
    phrase("attack(s) the player with the most life or tied for most life", {
      on: "attack",
      other: "players",
      while: {
        kind: "compare",
        value: { kind: "stat", stat: "life", of: "eventOther" },
        is: "atLeast",
        to: { kind: "stat", stat: "life", of: "players", take: "greatest" },
      },
    }),
    phrase("block(s) one or more {other.filter:permanent}", { on: "block", other: { kind: "all" }, batch: true }),
    phrase("attack(s) {while.filter.attacks:attackedPlayer} and aren't/isn't blocked", {
      on: "unblocked",
      while: { kind: "is", what: "eventSubject" },
    }),
  ],
  playerHappening: [
    phrase(
      "attack(s) [{other:eventRecipient}] with (one|{atLeast:cardinal}) or more {subject.filter:permanent}",
      {
        on: "attack",
        subject: { kind: "all" },
        batch: true,
      },
      SEVERAL,
    ),
    phrase("attack(s) {other:attackedPlayer}", { on: "attack", batch: true }),
    synonym("attack(s) with creatures", { on: "attack", batch: true }),
  ],
  /** One trigger for each player attacked, of whom a two-player game has one. */
  attackedPlayer: [phrase("{somePlayer!}")],
  eventRecipient: [synonym("(one or more of|) your opponents", "opponents")],
};
