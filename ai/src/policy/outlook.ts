import { type Game, type Seat, seatAfter } from "stackwise/engine";
import type { Parameters } from "./parameters.ts";

/** A game as one seat judges it. Whatever takes one reads no hidden card but those of `seat`. */
export interface Outlook {
  readonly game: Game;
  readonly seat: Seat;
  readonly opponent: Seat;
  readonly parameters: Parameters;
  /** Whether to ask reach what the stack will do. */
  readonly readsStack: boolean;
}

export const outlookOf = (game: Game, seat: Seat, parameters: Parameters, readsStack = false): Outlook => ({
  game,
  seat,
  opponent: seatAfter(game, seat),
  parameters,
  readsStack,
});
