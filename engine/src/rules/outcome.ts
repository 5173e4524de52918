import { Rule } from "../profile/bits.ts";
import type { Game, Outcome } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { SeatField, Stage } from "../state/layout.ts";
import { hasRule } from "../state/objects.ts";
import { opponentsOf, playersOf, writeSeat } from "../state/seats.ts";
import { announce } from "./triggers.ts";

export const isOver = (game: Game): boolean => game.outcome !== "playing";

export function endGame(game: Game, outcome: Outcome, winner: Seat = NONE): void {
  if (isOver(game)) return;
  game.outcome = outcome;
  game.winner = winner;
  game.stage = Stage.Over;
}

/** These players lose at once: if they are all that remain, the game is a draw (CR 104.4a). */
export function eliminate(game: Game, seats: readonly Seat[]): void {
  if (isOver(game)) return;
  for (const seat of seats) {
    writeSeat(game, seat, SeatField.Lost, 1);
    announce(game, "lose", NONE, NONE, seat);
  }
  const [survivor, another] = playersOf(game);
  if (survivor === undefined) endGame(game, "draw");
  else if (another === undefined) endGame(game, "won", survivor);
}

export const canLose = (game: Game, seat: Seat): boolean => !hasRule(game, seat, Rule.CantLose);

export function win(game: Game, seat: Seat): void {
  if (!hasRule(game, seat, Rule.CantWin)) eliminate(game, opponentsOf(game, seat));
}

/** CR 104.3a. */
export const concede = (game: Game, seat: Seat): void => eliminate(game, [seat]);
