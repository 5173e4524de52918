import { lowestBit, MANA_LETTERS } from "../../profile/bits.ts";
import { clamp } from "../../query/quantity.ts";
import type { Game } from "../../state/game.ts";
import type { Seat } from "../../state/ids.ts";
import { Aspect, SeatField } from "../../state/layout.ts";
import { readSeat, writeSeat } from "../../state/seats.ts";
import { changed } from "../changed.ts";

/** A `type` here is one bit of `Mana`. */

export const manaInPool = (game: Game, seat: Seat, type: number): number =>
  readSeat(game, seat, SeatField.Pool + lowestBit(type));

/** A negative amount spends. */
export function addMana(game: Game, seat: Seat, type: number, amount: number): void {
  writeSeat(game, seat, SeatField.Pool + lowestBit(type), Math.max(0, clamp(manaInPool(game, seat, type) + amount)));
  game.manaFloats = true;
  changed(game, Aspect.Mana);
}

/** CR 500.5. */
export function emptyPools(game: Game): void {
  for (let seat = 0; seat < game.seats; seat++) {
    for (let type = 0; type < MANA_LETTERS.length; type++) writeSeat(game, seat, SeatField.Pool + type, 0);
  }
  game.manaFloats = false;
  changed(game, Aspect.Mana);
}
