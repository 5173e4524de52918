import { Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Aspect, Field, Status } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { cardOf, controllerOf, faceOf, hasStatus, write } from "../state/objects.ts";
import { changed } from "./changed.ts";
import { setFace } from "./copies.ts";
import { permanentCant } from "./prohibitions.ts";
import { replace } from "./replacements.ts";
import { emit } from "./triggers.ts";

/** The back face of a card or token that can transform (CR 712.9), if that is a permanent. */
export function backOf(game: Game, id: Id): Profile | null {
  const { card } = cardOf(game, id);
  const back =
    card?.back && (card.layout === "transform" || card.layout === "modal") ? game.table.face(card.back) : null;
  return back !== null && back.types & Type.Permanent ? back : null;
}

/** CR 701.27a. It stays the same object, with a new timestamp (CR 613.7g). */
export function transformAll(game: Game, ids: readonly Id[]): readonly Id[] {
  const turned = ids.filter((id) => turnOver(game, id));
  if (turned.length === 0) return turned;
  changed(game, Aspect.Everything);
  if (game.table.replaced.transform)
    for (const id of turned) replace(game, new GameEvent("transform", id, NONE, controllerOf(game, id), 0), []);
  if (game.heard.transform)
    emit(
      game,
      turned.map((id) => new GameEvent("transform", id, NONE, controllerOf(game, id), 0)),
    );
  return turned;
}

function turnOver(game: Game, id: Id): boolean {
  const [front, back] = [cardOf(game, id), backOf(game, id)];
  if (back === null || hasStatus(game, id, Status.FaceDown) || permanentCant(game, id, "transform")) return false;
  const { ownFace } = notesOn(game, id);
  const other = (ownFace ?? faceOf(game, id)).name === back.name ? front : back;
  if ((other.types & Type.Permanent) === 0) return false;
  write(game, id, Field.Timestamp, ++game.clock);
  note(game, id, { transformedAt: game.clock, ...(ownFace && { ownFace: other.definition }) });
  if (!ownFace) setFace(game, id, other);
  return true;
}
