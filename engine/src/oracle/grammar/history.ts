import { notEveryone } from "./conditions.ts";
import { phrase, type Rules, synonym } from "./rules.ts";

/** Conditions on what has happened this turn. */
export const history: Rules = {
  condition: [
    phrase("{event:pastEvent} this turn", { kind: "happened" }),
    phrase(
      "{value.event.player:somePlayer!} ['ve|have/has] (gained<value.event.on=gainLife>|lost<value.event.on=loseLife>) {soMany} life this turn",
      { kind: "compare", value: { kind: "events", sum: true } },
      { only: notEveryone },
    ),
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
  ],
};
