import type { EventType } from "../card/index.ts";
import { flagFor } from "../profile/event-flags.ts";
import { inFull } from "../profile/full-pattern.ts";
import { eventsThisTurn, matchesEvent } from "../query/events.ts";
import { amountOf } from "../query/quantity.ts";
import { type InForce, rulesOn } from "../query/rules-in-force.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { controllerOf, isPermanent, zoneOf } from "../state/objects.ts";

/** What "can't" happen (CR 101.2), and what happens only at a price. */

function rulesAbout<Kind extends "cant" | "toll">(game: Game, event: GameEvent, kind: Kind): InForce<Kind>[] {
  const { subject, player } = event;
  return [...(subject === NONE ? [] : rulesOn(game, subject, kind)), ...rulesOn(game, player, kind)].filter(
    ({ modification, frame }: InForce<"cant" | "toll">) => matchesEvent(game, inFull(modification.event), event, frame),
  );
}

export function isProhibited(game: Game, event: GameEvent): boolean {
  if (game.rules.length === 0) return false;
  return rulesAbout(game, event, "cant").some(
    ({ modification: { event: pattern, after }, frame }) =>
      after === undefined ||
      eventsThisTurn(game, pattern, frame).filter(({ player }) => player === event.player).length >= after,
  );
}

/** Whether a player can't do this, to `subject` where it now is. */
export function cant(game: Game, seat: Seat, on: EventType, subject: Id = NONE, other: Id = NONE): boolean {
  if (game.rules.length === 0 || !flagFor(game.table.restricted, on)) return false;
  const event = new GameEvent(on, subject, other, seat, 1);
  if (subject !== NONE) event.from = zoneOf(game, subject);
  return isProhibited(game, event);
}

/** The same, for what a permanent does or undergoes. */
export const permanentCant = (game: Game, id: Id, on: EventType, other: Id = NONE): boolean =>
  game.rules.length > 0 && cant(game, controllerOf(game, id), on, id, other);

export const canSacrifice = (game: Game, id: Id): boolean =>
  isPermanent(game, id) && !permanentCant(game, id, "sacrifice");

/** The generic mana that it costs for a creature to attack or block `other` (CR 508.1h, 509.1d). */
export function tollFor(game: Game, id: Id, on: "attack" | "block", other: Id): number {
  if (game.rules.length === 0 || !game.table.restricted[on]) return 0;
  return rulesAbout(game, new GameEvent(on, id, other, controllerOf(game, id), 1), "toll").reduce(
    (total, { modification, frame }) =>
      total + amountOf(game, modification.amount, Object.assign(frame.copy(), { each: id })),
    0,
  );
}
