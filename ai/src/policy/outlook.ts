import { type Game, type Seat, seatAfter } from "stackwise/engine";
import type { Parameters } from "../weights.ts";

/** A game as one seat judges it. Whatever takes one reads no hidden card but those of `seat`. */
export interface Outlook {
  readonly game: Game;
  readonly seat: Seat;
  readonly opponent: Seat;
  readonly parameters: Parameters;
}

export const outlookOf = (game: Game, seat: Seat, parameters: Parameters): Outlook => ({
  game,
  seat,
  opponent: seatAfter(game, seat),
  parameters,
});
