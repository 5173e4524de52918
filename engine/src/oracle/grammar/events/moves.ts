import type { EventPattern } from "../../../card/index.ts";
import { DYING } from "../common.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const CARDS = { kind: "all", filter: { token: false } } as const;

const enters = (tapped: boolean) =>
  ({ on: "enter", while: { kind: "is", what: "eventSubject", filter: { tapped } } }) as const;

/** From the battlefield, an ability would look back at the permanent and not at the card (CR 603.10a). */
const ofCards = { only: ({ from }: EventPattern) => from !== "battlefield" };

/** Changes of zone, counters, and what else happens to an object outside combat. */
export const moveEvents: Rules = {
  event: [
    phrase("{cardsMoved!} are/is put {journey}", { on: "move" }, ofCards),
    phrase(
      "{cardsMoved!} leave(s) {owner:whose} graveyard",
      { on: "move", from: "graveyard" },
      { only: ({ batch }: EventPattern) => !batch },
    ),
    phrase(
      "(one or more @many|a<perUnit> @one) [{counter:counterKind}] counters/counter are/is (put on<on=putCounters>|removed from<on=removeCounters>) {subject:eventObject}",
    ),
    phrase("one or more [{counter:counterKind}] counters are put on one or more {subject.filter:permanent}", {
      on: "putCounters",
      subject: { kind: "all" },
      batch: true,
    }),
    phrase("a spell or ability {while.who:somePlayer!} control(s) causes you to discard {subject:eventCard}", {
      on: "discard",
      player: "you",
      while: { kind: "causedBy" },
    }),
    phrase("a spell or ability {while.who:somePlayer!} control(s) counters {subject:eventSpell}", {
      on: "counter",
      while: { kind: "causedBy" },
    }),
    phrase(
      "{other:somePlayer!} put(s) (one or more @many|a<perUnit> @one) [{counter:counterKind}] counters/counter on {subject:eventObject}",
      { on: "putCounters" },
    ),
    phrase(
      "{other:somePlayer!} put(s) one or more [{counter:counterKind}] counters on one or more {subject.filter:permanent}",
      { on: "putCounters", subject: { kind: "all" }, batch: true },
    ),
    phrase("you get one or more {E}", { on: "putCounters", subject: "you", counter: "energy" }),
    phrase("{cardsMoved!} are/is milled", { on: "mill" }),
  ],
  cardsMoved: [phrase("(another<subject.filter.other>|a) @one {subject.filter:card+}", { subject: CARDS })],
  cardsMoveds: [phrase("one or more {subject.filter:card}", { subject: CARDS, batch: true })],
  journey: [
    phrase("into (a graveyard|graveyards|{owner:whose} graveyard) (from anywhere|{origin})", { to: "graveyard" }),
    phrase("into exile [from anywhere|{origin}]", { to: "exile" }),
    phrase("into ({owner:whose}|a) hand {origin}", { to: "hand" }),
  ],
  origin: [
    phrase("from (the battlefield<from=battlefield>|exile<from=exile>|a {from:pileName})"),
    phrase("from {owner:whose} {from:pileName}"),
    phrase("from anywhere other than (the battlefield<notFrom=battlefield>|(your|their) hand<notFrom=hand>)"),
  ],
  happening: [
    phrase(
      "are/is put {journey}",
      { on: "move" },
      { only: ({ from, to }: EventPattern) => from ?? to === "graveyard" },
    ),
    synonym("are/is put into a graveyard", DYING),
    synonym("are/is (exiled from the battlefield|put into exile)", { on: "move", from: "battlefield", to: "exile" }),
    synonym("are/is returned to ({owner:whose} hand|(its owner's|a player's|) hand) [from the battlefield]", {
      on: "move",
      from: "battlefield",
      to: "hand",
    }),
    phrase("enter(s) [the battlefield] untapped", enters(false)),
    phrase("enter(s) [the battlefield] tapped", enters(true)),
    phrase("phase(s) in", { on: "phaseIn" }),
    phrase(
      "enter(s) [the battlefield] (tapped<while.filter.tapped>|untapped<while.filter.tapped=false>) and under {player:whose} control",
      { on: "enter", while: { kind: "is", what: "eventSubject" } },
    ),
  ],
  playerHappening: [
    phrase("commit(s) a crime", { on: "crime" }),
    phrase("copy/copies {subject:eventSpell}", { on: "copy" }),
    phrase("search(es) (your|their) library", { on: "search" }),
    phrase("shuffle(s) (your|their) library", { on: "shuffle" }),

    phrase("sacrifice(s) one or more {subject.filter:permanent}", {
      on: "sacrifice",
      subject: { kind: "all" },
      batch: true,
    }),
    phrase("put(s) a [name|art|ability] sticker on {subject:eventObject}", { on: "sticker" }),
    phrase("activate(s) a ability that isn't a mana ability", { on: "activate" }),
    phrase(
      "cast(s) (your|their) {nth:ordinal} @one {subject.filter:spell+} during each (opponent's turn<while.who=opponents>|of your turns<while.who=you>)",
      {
        on: "cast",
        subject: { kind: "all", filter: { zone: "stack" } },
        while: { kind: "turnOf" },
      },
    ),
    phrase("mill(s) {cardsMoved!}", { on: "mill" }),
  ],
  trigger: [
    synonym("whenever you gain or lose life [{rider}]", undefined, {
      read: (rider: Partial<EventPattern>) =>
        rider.first ? undefined : ["gainLife", "loseLife"].map((on) => ({ on, player: "you", ...rider })),
    }),
    synonym(
      "whenever {0.player:somePlayer!} activate(s) a ability [of {0.subject:eventObject}], if it isn't a mana ability",
      [{ on: "activate" }],
    ),
  ],
};
