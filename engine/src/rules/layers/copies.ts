import type { Face } from "../../card/card.ts";
import type { Modification } from "../../card/modification.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Field, Status, Zone } from "../../state/layout.ts";
import { note, notesOn } from "../../state/notes.ts";
import { cardOf, faceOf, hasStatus, hostOf, read } from "../../state/objects.ts";
import { allIn } from "../../state/zones.ts";
import { setFace } from "../copies.ts";
import { backOf } from "../transform.ts";

const isCopying = (modification: Modification) => modification.kind === "copy";

/** Oldest first. */
function copyEffects(game: Game): { id: Id; face: Face; timestamp: number }[] {
  const copies: { id: Id; face: Face; timestamp: number }[] = [];
  for (const { modifications, locked, timestamp } of game.lasting) {
    const face = modifications.find(isCopying)?.face;
    if (face && locked) for (const id of locked) copies.push({ id, face, timestamp });
  }
  for (const source of game.watching) {
    const face = notesOn(game, source).chosenFace;
    if (face && faceOf(game, source).statics.some(({ ability }) => ability.modifications.some(isCopying)))
      copies.push({ id: hostOf(game, source), face, timestamp: read(game, source, Field.Timestamp) });
  }
  return copies.sort((a, b) => a.timestamp - b.timestamp);
}

/** A face that was read back from a saved game is equal to its card's, but is another object. */
function ownProfile(game: Game, id: Id, face: Face): Profile {
  const text = JSON.stringify(face);
  return (
    [cardOf(game, id), backOf(game, id)].find((side) => JSON.stringify(side?.definition) === text) ??
    game.table.face(face)
  );
}

/** Layer 1 (CR 613.2a): each permanent shows what the latest copy effect on it copied, or else its own face. */
export function applyCopies(game: Game): void {
  const mayShowAnother = (id: Id) => notesOn(game, id).ownFace ?? notesOn(game, id).chosenFace;
  const permanents = allIn(game, Zone.Battlefield);
  if (!permanents.some(mayShowAnother) && !game.lasting.some(({ modifications }) => modifications.some(isCopying)))
    return;
  const copied = new Map(copyEffects(game).map(({ id, face }) => [id, face]));
  for (const id of permanents) {
    const { ownFace } = notesOn(game, id);
    const copy = hasStatus(game, id, Status.FaceDown) ? undefined : copied.get(id);
    const shown = copy ?? ownFace;
    if (shown === undefined) continue;
    if (copy === undefined || ownFace === undefined) note(game, id, { ownFace: copy && faceOf(game, id).definition });
    if (shown !== faceOf(game, id).definition)
      setFace(game, id, copy ? game.table.face(copy) : ownProfile(game, id, shown));
  }
}
