import { IT } from "../../link/surface.ts";
import { kindOf, says } from "../../syntax/tree.ts";
import { DYING } from "../common.ts";
import { phrase, type Rules, synonym, wording } from "../rules.ts";

/** A target is declared now, though the trigger that watches it comes later. */
function watch({ subject, event, effects }: { subject: unknown; event: object; effects: unknown }) {
  const delay = (watched: unknown) => ({
    kind: "delay",
    event: { subject: watched, ...event },
    effects,
    thisTurn: true,
  });
  if (kindOf(subject) === "target") return [{ kind: "choose", what: subject }, delay(IT)];
  return kindOf(subject) === "all" ? undefined : [delay(subject)];
}

/** Delayed triggers (CR 603.7). */
export const delays: Rules = {
  instruction: [phrase("{effects.0:plainInstruction} at {delayedMoment}", { kind: "delay" })],
  body: [
    phrase("at {0:delayedBody}"),
    phrase("whenever {0.event:event} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    phrase("until your next turn, whenever {0.event:event}, {0.effects:body}", [
      { kind: "delay", untilYourNextTurn: true },
    ]),
    synonym(
      "{0.effects.0.who:player} may {0.effects.0.effects.0:action} at {0:delayedMoment}",
      [{ kind: "delay", effects: [{ kind: "may" }] }],
      {
        only: (effects) => says(effects, "draw") && !says(effects, "target"),
      },
    ),
    synonym("until end of turn, whenever {0.event:event}, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
    synonym("whenever {subject:object} @one {event:happening+} this turn, {effects:body}", undefined, { read: watch }),
    synonym("when {subject:object} {event:departure} this turn, {effects:body}", undefined, { read: watch }),
    wording("whenever {0.event:watched} this turn, {0.effects:body}", [{ kind: "delay", thisTurn: true }]),
  ],
  delayedMoment: [
    phrase("the beginning of the next {event.step:stepName}", { event: { on: "step" } }),
    phrase("the beginning of your next {event.step:stepName}", { event: { on: "step", player: "you" } }),
    phrase("the beginning of the next turn's upkeep", { event: { on: "step", step: "upkeep" }, notThisTurn: true }),
    phrase("the beginning of {event.player:whose} next {event.step:stepName}", { event: { on: "step" } }),
    phrase("[the] end of combat", { event: { on: "step", step: "endCombat" } }),
  ],
  watched: [wording("{subject:object} @one {happening}")],
  departure: [
    synonym("(dies|is put into a graveyard)", DYING),
    synonym("leaves the battlefield", { on: "move", from: "battlefield" }),
  ],
  delayedBody: [phrase("{delayedMoment}, {effects:body}", { kind: "delay" })],
};
