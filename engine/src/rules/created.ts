import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Aspect, Status } from "../state/layout.ts";
import { hasStatus } from "../state/objects.ts";
import { retire, stopWatching, updateWatching } from "../state/rows.ts";
import { unlink } from "../state/zones.ts";
import { changed } from "./changed.ts";

/** For a copy that was made in a zone and not moved there: its abilities that work in that zone begin to. */
export function afterCreating(game: Game, id: Id): void {
  updateWatching(game, id);
  changed(game, Aspect.OtherZones | Aspect.Graveyards | (hasStatus(game, id, Status.Watching) ? Aspect.Effects : 0));
}

/** For an object that is not a card, outside the battlefield and the stack. */
export function cease(game: Game, id: Id): void {
  stopWatching(game, id);
  unlink(game, id);
  retire(game, id);
  changed(game, Aspect.OtherZones);
}
