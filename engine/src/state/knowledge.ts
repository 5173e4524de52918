import type { Game } from "./game.ts";
import { type Id, NONE, type Seat } from "./ids.ts";
import { Field, Zone } from "./layout.ts";
import { read, write } from "./objects.ts";
import { firstIn, nextAfter } from "./zones.ts";

export const EVERYONE = -1;

/** Whether the seat knows which card this is. Where an object is, is never secret. */
export const knows = (game: Game, seat: Seat, id: Id): boolean => (read(game, id, Field.KnownBy) & (1 << seat)) !== 0;

export function showTo(game: Game, seat: Seat, id: Id): void {
  write(game, id, Field.KnownBy, read(game, id, Field.KnownBy) | (1 << seat));
}

export function showToAll(game: Game, id: Id): void {
  write(game, id, Field.KnownBy, EVERYONE);
}

/** When a card leaves a hand unseen, the others can no longer be sure of any card they knew to be there. */
export function concealHand(game: Game, seat: Seat): void {
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id))
    write(game, id, Field.KnownBy, 1 << seat);
}
