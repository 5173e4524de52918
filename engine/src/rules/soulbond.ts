import type { Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { levelOf, note, notesOn } from "../state/notes.ts";
import { controllerOf, isCreature, isPermanent } from "../state/objects.ts";
import { allIn } from "../state/zones.ts";
import { setLevel } from "./designations.ts";

const canBePaired = (game: Game, id: Id, seat: Seat) =>
  isPermanent(game, id) && isCreature(game, id) && controllerOf(game, id) === seat;

function setPartner(game: Game, id: Id, pairedWith: Id | undefined): void {
  note(game, id, { pairedWith });
  setLevel(game, id, "paired", pairedWith === undefined ? 0 : controllerOf(game, id) + 1);
}

/** CR 702.95c-d. Says whether they were paired. */
export function pairUp(game: Game, id: Id, other: Id, seat: Seat): boolean {
  if (![id, other].every((each) => canBePaired(game, each, seat) && levelOf(game, each, "paired") === 0)) return false;
  setPartner(game, id, other);
  setPartner(game, other, id);
  return true;
}

/** CR 702.95e. The level of the designation tells which seat made the pair. */
export function breakPairs(game: Game): void {
  const isBroken = (id: Id) => {
    const { pairedWith } = notesOn(game, id);
    return (
      pairedWith !== undefined &&
      ![id, pairedWith].every((each) => canBePaired(game, each, levelOf(game, id, "paired") - 1))
    );
  };
  for (const id of allIn(game, Zone.Battlefield).filter(isBroken)) setPartner(game, id, undefined);
}
