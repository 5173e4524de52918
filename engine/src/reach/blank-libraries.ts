import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { Field, Row, Zone } from "../state/layout.ts";

/**
 * A head start for `mask`, which takes each card through `setCard` and would cost more than a resolution. Most hidden
 * cards lie in a library with no status, and so with no effect on anything else: their rows can be written directly.
 */
export function blankLibraries(game: Game, viewer: Seat): Game {
  const { cells } = game;
  const { index, types } = game.table.unknown;
  for (let row = (game.slots - 1) << Row.Shift; row >= 0; row -= Row.Size) {
    if (cells[row + Field.Zone] !== Zone.Library || cells[row + Field.Status] !== 0) continue;
    if (((cells[row + Field.KnownBy] as number) & (1 << viewer)) !== 0) continue;
    cells[row + Field.Card] = cells[row + Field.Face] = cells[row + Field.Profile] = index;
    cells[row + Field.Types] = types;
    for (let field = Field.Colors; field <= Field.Toughness; field++) cells[row + field] = 0;
  }
  return game;
}
