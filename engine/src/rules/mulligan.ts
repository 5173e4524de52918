import { confirm, pick, question } from "../choice/ask.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { SeatField, Zone } from "../state/layout.ts";
import { addToSeat, readSeat, writeSeat } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { draw, shuffleLibrary } from "./library.ts";
import { startTurn } from "./turn.ts";
import { moveAll } from "./zone-change.ts";

export const OPENING_HAND_SIZE = 7;

export const mulligansTaken = (game: Game, seat: Seat): number => readSeat(game, seat, SeatField.Mulligans);

/** One player's turn to decide in the London mulligan (CR 103.5). The cards go to the bottom when the hand is kept. */
export function offerMulligan(game: Game): void {
  const seat = game.priority;
  const taken = mulligansTaken(game, seat);
  const hand = objectsIn(game, seat, Zone.Hand);
  if (taken < OPENING_HAND_SIZE && confirm(game, question(seat, "mulligan"))) {
    addToSeat(game, seat, SeatField.Mulligans, 1);
    moveAll(game, hand, Zone.Library);
    shuffleLibrary(game, seat);
    draw(game, seat, OPENING_HAND_SIZE);
  } else {
    moveAll(game, pick(game, question(seat, "mulliganBottom"), hand, taken, taken), Zone.Library, "move", {
      position: "bottom",
    });
    writeSeat(game, seat, SeatField.KeptHand, 1);
  }
  for (let offset = 1; offset <= game.seats; offset++) {
    game.priority = (seat + offset) % game.seats;
    if (readSeat(game, game.priority, SeatField.KeptHand) === 0) return;
  }
  // Dealing the opening hands is not drawing in a turn, and triggers nothing.
  game.pendingTriggers.length = 0;
  startTurn(game, game.active);
}
