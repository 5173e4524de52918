import type { CardDefinition } from "../card/card.ts";
import { LOCKED, roomFace } from "../profile/rooms.ts";
import type { Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { cardOf, controllerOf, faceOf } from "../state/objects.ts";
import { announce } from "./triggers.ts";

/** The whole card, if the object is a Room card. */
export function roomCardOf(game: Game, id: Id): CardDefinition | undefined {
  const { card, subtypes } = cardOf(game, id);
  return card?.layout === "split" && subtypes.includes("Room") ? card : undefined;
}

/** CR 709.5d: the half that was cast is unlocked. */
export function asRoom(game: Game, card: CardDefinition, placement: Placement): Placement {
  const cast = placement.face?.definition;
  const door = cast === undefined ? LOCKED : cast.name === card.name ? 1 : 2;
  return { ...placement, door, face: game.table.face(roomFace(card, door)) };
}

/** CR 709.5h-i. */
export function announceUnlocked(game: Game, id: Id, door: number): void {
  const controller = controllerOf(game, id);
  announce(game, "unlock", id, NONE, controller, door);
  if (faceOf(game, id).all("specialAction").length === 0) announce(game, "fullyUnlock", id, NONE, controller);
}
