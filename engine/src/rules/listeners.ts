import type { Listener } from "../profile/listener.ts";
import type { GameEvent } from "../state/event.ts";
import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { notesOn } from "../state/notes.ts";
import { controllerOf, hasStatus, zoneOf } from "../state/objects.ts";

/** A frame for an object's ability. It knows the X and the costs paid for the spell that the object is or was. */
export function frameOf(game: Game, source: Id, event: GameEvent | null = null): Frame {
  const frame = new Frame(source, controllerOf(game, source));
  frame.event = event;
  if (hasStatus(game, source, Status.HasNotes)) {
    const { x = 0, paid = frame.paid } = notesOn(game, source);
    frame.x = x;
    frame.paid = paid;
  }
  return frame;
}

/** The zone whose abilities an object has working. An emblem's are written as a permanent's are (CR 114.4). */
export function workingZoneOf(game: Game, source: Id): Zone {
  const zone = zoneOf(game, source);
  return zone === Zone.Command ? Zone.Battlefield : zone;
}

/** Whether an object is where this ability of it works. */
export function worksWhereItIs(
  game: Game,
  source: Id,
  { zone }: Listener<"triggered"> | Listener<"replacement">,
): boolean {
  return zoneOf(game, source) === zone || workingZoneOf(game, source) === zone;
}
