import type { Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import { controllerOf, isCreature } from "../state/objects.ts";
import { allIn, objectsIn } from "../state/zones.ts";
import { designate, setLevel } from "./designations.ts";

/** CR 701.54a. The level of the Ring-bearer's designation tells whose it is. */
export function tempt(game: Game, seat: Seat, choose: (creatures: readonly Id[]) => readonly Id[]): readonly Id[] {
  const permanents = objectsIn(game, seat, Zone.Battlefield);
  const bearer = choose(permanents.filter((id) => isCreature(game, id)));
  if (bearer.length > 0)
    for (const id of permanents) setLevel(game, id, "Ring-bearer", bearer.includes(id) ? seat + 1 : 0);
  designate(game, seat, "ring", levelOf(game, seat, "ring") + 1);
  return bearer;
}

/** A Ring-bearer stops being one when another player gains control of it. */
export function dropStolenRings(game: Game): void {
  for (const id of allIn(game, Zone.Battlefield)) {
    if (levelOf(game, id, "Ring-bearer") !== controllerOf(game, id) + 1) setLevel(game, id, "Ring-bearer", 0);
  }
}
