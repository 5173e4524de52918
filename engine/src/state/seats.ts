import { Type } from "../profile/bits.ts";
import type { Game } from "./game.ts";
import type { Id, Seat } from "./ids.ts";
import { SeatField } from "./layout.ts";
import { controllerOf, hasType, lastKnown } from "./objects.ts";

export const readSeat = (game: Game, seat: Seat, field: number): number =>
  game.seatCells[seat * SeatField.Size + field] as number;

export function writeSeat(game: Game, seat: Seat, field: number, value: number): void {
  game.seatCells[seat * SeatField.Size + field] = value;
}

export function addToSeat(game: Game, seat: Seat, field: number, amount: number): void {
  writeSeat(game, seat, field, readSeat(game, seat, field) + amount);
}

export const lifeOf = (game: Game, seat: Seat): number => readSeat(game, seat, SeatField.Life);
export const hasLost = (game: Game, seat: Seat): boolean => readSeat(game, seat, SeatField.Lost) !== 0;

/** The next player in turn order who is still in the game. */
export function seatAfter(game: Game, seat: Seat): Seat {
  let next = seat;
  do next = next + 1 === game.seats ? 0 : next + 1;
  while (next !== seat && hasLost(game, next));
  return next;
}

/** The players still in the game, in APNAP order (CR 101.4). */
export function playersOf(game: Game): Seat[] {
  const players: Seat[] = [];
  for (let i = 0; i < game.seats; i++) {
    const seat = (game.active + i) % game.seats;
    if (!hasLost(game, seat)) players.push(seat);
  }
  return players;
}

export const opponentsOf = (game: Game, seat: Seat): Seat[] => playersOf(game).filter((other) => other !== seat);

/** Who defends a player, a planeswalker or a battle. A Siege is protected by its controller's opponent (CR 310.11a). */
export function protectorOf(game: Game, defender: Id): Seat {
  const row = lastKnown(game, defender);
  return hasType(game, row, Type.Battle) ? seatAfter(game, controllerOf(game, row)) : controllerOf(game, row);
}
