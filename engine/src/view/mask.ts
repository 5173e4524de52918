import { changed } from "../rules/changed.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Aspect, Field, Zone } from "../state/layout.ts";
import { read, write } from "../state/objects.ts";
import { setCard } from "../state/rows.ts";
import { firstIn, nextAfter } from "../state/zones.ts";

/** Calls `visit` on each object whose card a seat does not know, in an order that depends on nothing secret. */
export function forEachHidden(game: Game, seat: Seat, visit: (id: Id) => void): void {
  for (let holder = 0; holder < game.seats; holder++) {
    for (let zone = Zone.Library; zone <= Zone.Free; zone++) {
      for (let id = firstIn(game, holder, zone); id !== NONE; id = nextAfter(game, id))
        if (!knows(game, seat, id)) visit(id);
    }
  }
}

/** Removes from a game everything that a seat may not see: unknown cards become `table.unknown`, and chance is reset. */
export function mask(game: Game, seat: Seat): Game {
  const { unknown } = game.table;
  forEachHidden(game, seat, (id) => {
    if (read(game, id, Field.Card) !== unknown.index) setCard(game, id, unknown, NONE);
  });
  // Which copy of a card it is would tell where the others went in a shuffle.
  for (let slot = 0; slot < game.slots; slot++) write(game, slot, Field.Serial, 0);
  game.random.reseed(0);
  changed(game, Aspect.OtherZones);
  return game;
}

/** A copy that holds only what a seat may see. Passing an earlier one as `reuse` saves its buffers. */
export const maskedCopy = (game: Game, seat: Seat, reuse?: Game): Game =>
  mask(reuse?.copyFrom(game) ?? game.copy(), seat);
