import { confirm, pick, question } from "../choice/ask.ts";
import { runEffects } from "../effects/run.ts";
import { Trait } from "../profile/traits.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { SeatField, Zone } from "../state/layout.ts";
import { profileOf } from "../state/objects.ts";
import { addToSeat, playersOf, readSeat, writeSeat } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { draw, shuffleLibrary } from "./library.ts";
import { frameOf } from "./listeners.ts";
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
  if (game.table.traits & Trait.OpeningHand) useOpeningHands(game);
  startTurn(game, game.active);
}

/** CR 103.6, from the starting player. */
function useOpeningHands(game: Game): void {
  for (const seat of playersOf(game)) {
    for (const id of objectsIn(game, seat, Zone.Hand)) {
      for (const { effects } of profileOf(game, id).all("openingHand")) runEffects(game, effects, frameOf(game, id));
    }
  }
}
