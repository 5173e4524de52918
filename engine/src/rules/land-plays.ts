import type { Move } from "../choice/decision.ts";
import { holds } from "../query/condition.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { Arrival } from "../state/event.ts";
import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { SeatField, Zone } from "../state/layout.ts";
import { addToSeat, readSeat } from "../state/seats.ts";
import { cant } from "./prohibitions.ts";
import { announce } from "./triggers.ts";
import { moveTo } from "./zone-change.ts";

/** CR 305.2. */
export function landDropsLeft(game: Game, seat: Seat): number {
  let allowed = 1;
  for (const { modification } of rulesOn(game, seat, "extraLands")) allowed += modification.amount;
  return allowed - readSeat(game, seat, SeatField.LandsPlayed);
}

/** Everything but timing and zone. */
export const canPlayLand = (game: Game, seat: Seat, { object, action: { condition } }: Move): boolean =>
  landDropsLeft(game, seat) > 0 &&
  !cant(game, seat, "play", object) &&
  (condition === null || holds(game, condition, new Frame(object, seat)));

/** CR 305.1. */
export function playLand(game: Game, seat: Seat, { object, action }: Move): void {
  addToSeat(game, seat, SeatField.LandsPlayed, 1);
  const land = moveTo(game, object, Zone.Battlefield, "move", new Arrival(seat, action.face));
  announce(game, "play", land, NONE, seat);
}
