import { changed } from "../rules/changed.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Aspect, Field, Row, Zone } from "../state/layout.ts";
import { Random } from "../state/random.ts";
import { setCard } from "../state/rows.ts";
import { firstIn, nextAfter } from "../state/zones.ts";

const NO_SECRET = new Random();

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
  const { cells, table } = game;
  const { index, types } = table.unknown;
  for (let row = (game.slots - 1) << Row.Shift; row >= 0; row -= Row.Size) {
    // Which copy of a card it is would tell where the others went in a shuffle.
    cells[row + Field.Serial] = 0;
    if (((cells[row + Field.KnownBy] as number) & (1 << seat)) !== 0) continue;
    // Most hidden cards lie in a library with no status or counter, where nothing else depends on them.
    if (cells[row + Field.Zone] !== Zone.Library || cells[row + Field.Status] !== 0) {
      setCard(game, cells[row + Field.Id] as Id, table.unknown, 0);
      continue;
    }
    cells[row + Field.Card] = cells[row + Field.Face] = cells[row + Field.Profile] = index;
    cells[row + Field.Types] = types;
    cells[row + Field.Colors] = cells[row + Field.Keywords] = cells[row + Field.Rules] = 0;
    cells[row + Field.Power] = cells[row + Field.Toughness] = 0;
  }
  game.random.copyFrom(NO_SECRET);
  changed(game, Aspect.OtherZones);
  return game;
}

/** A copy that holds only what a seat may see. Passing an earlier one as `reuse` saves its buffers. */
export const maskedCopy = (game: Game, seat: Seat, reuse?: Game): Game =>
  mask(reuse?.copyFrom(game) ?? game.copy(), seat);
