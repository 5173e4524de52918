import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { lastNotesOn } from "../state/notes.ts";
import { hostOf, isPermanent, isPlayer } from "../state/objects.ts";
import { playersOf } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";

/** What is attached to a permanent or a player, or was as it left the battlefield (CR 608.2h). */
export function attachedTo(game: Game, host: Id): readonly Id[] {
  if (!isPlayer(game, host) && !isPermanent(game, host)) return lastNotesOn(game, host).attachments ?? [];
  return playersOf(game).flatMap((seat) =>
    objectsIn(game, seat, Zone.Battlefield).filter((id) => hostOf(game, id) === host),
  );
}
