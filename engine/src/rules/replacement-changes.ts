import type { Replacement } from "../card/replacement.ts";
import { isPossible, runEffects } from "../effects/run.ts";
import { Trait } from "../profile/traits.ts";
import { amountOf, clamp, evaluate, signedAmount } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import type { Shield } from "../state/records.ts";
import { zoneNamed } from "../state/zones.ts";
import { enterAsCopy, rememberChosen, runAsEntering } from "./copies.ts";
import { canTakeDamage, isPreventable } from "./damage.ts";
import { revealCard } from "./library.ts";
import type { Replacer } from "./replacements.ts";
import { announce } from "./triggers.ts";

/** What each kind of replacement does to its event. */

/** Says whether the event still happens. */
export function applyChange(game: Game, event: GameEvent, { replacement, frame, shield }: Replacer): boolean {
  const { change } = replacement;
  switch (change.kind) {
    case "prevent": {
      const limit = change.amount === undefined ? event.amount : amountOf(game, change.amount, frame);
      const prevented = isPreventable(game, event) ? Math.min(event.amount, limit, shield?.capacity ?? limit) : 0;
      if (shield && shield.capacity !== null) wearDown(game, shield, shield.capacity - prevented);
      (frame.event as GameEvent).amount = prevented;
      event.amount -= prevented;
      return event.amount > 0;
    }
    case "redirect":
      event.other = redirectedTo(game, replacement, frame);
      return true;
    case "amount":
      event.amount = clamp(
        evaluate(game, change.to ?? event.amount, frame) * (change.times ?? 1) +
          signedAmount(game, change.add ?? 0, frame),
      );
      return event.amount > 0;
    case "destination":
      if (change.effects?.every((effect) => isPossible(game, effect, frame))) {
        runEffects(game, change.effects, frame);
        if (frame.did) return true;
      }
      if (change.revealed) revealCard(game, event.subject);
      event.to = zoneNamed(change.to);
      event.placement = change.position ? { position: change.position } : {};
      if (change.withCounter) event.placement = { counters: [[change.withCounter, 1]] };
      // It is still discarded, wherever it goes.
      if (event.on === "discard" && event.to === Zone.Battlefield)
        announce(game, "discard", event.subject, event.subject, event.player);
      if (event.on === "enter" || event.to === Zone.Battlefield)
        event.on = event.to === Zone.Battlefield ? "enter" : "move";
      return true;
    case "tapped":
      if (change.effects) runEffects(game, change.effects, frame);
      if (!change.effects || !frame.did) event.placement = { ...event.placement, tapped: true };
      return true;
    case "untapped":
      event.placement = { ...event.placement, tapped: false };
      return true;
    case "copy":
      enterAsCopy(game, event, change, frame);
      return true;
    case "withCounters":
      if (change.after) runAsEntering(game, event, change.after, frame);
      event.placement = {
        ...event.placement,
        counters: [...(event.placement.counters ?? []), [change.counter, amountOf(game, change.amount, frame)]],
      };
      return true;
    case "first":
      runEffects(game, change.effects, frame);
      if (game.table.traits & Trait.BecomesCopy) rememberChosen(game, frame);
      return true;
    case "skip":
      return false;
  }
}

/** CR 614.9: damage is not redirected to something that can't take it. */
export function redirectedTo(game: Game, { change }: Replacement, frame: Frame): Id {
  return (
    (change.kind === "redirect" ? select(game, change.to, frame).find((id) => canTakeDamage(game, id)) : undefined) ??
    NONE
  );
}

/** Takes out of an event the damage that a limited shield redirects. */
export function splitOff(game: Game, event: GameEvent, { replacement, frame, shield }: Replacer): GameEvent | null {
  if (replacement.change.kind !== "redirect" || shield === null || shield.capacity === null) return null;
  const part = event.copy();
  part.other = redirectedTo(game, replacement, frame);
  part.amount = Math.min(event.amount, shield.capacity);
  event.amount -= part.amount;
  wearDown(game, shield, shield.capacity - part.amount);
  return part;
}

function wearDown(game: Game, shield: Shield, capacity: number): void {
  game.shields = game.shields.flatMap((other) =>
    other !== shield ? [other] : capacity > 0 ? [{ ...shield, capacity }] : [],
  );
}
