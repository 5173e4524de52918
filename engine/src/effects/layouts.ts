import type { CardDefinition } from "../card/card.ts";
import { pick, question } from "../choice/ask.ts";
import { Trait } from "../profile/traits.ts";
import { changed } from "../rules/changed.ts";
import { setFace } from "../rules/copies.ts";
import { setLevel } from "../rules/designations.ts";
import { manifestAll } from "../rules/manifest.ts";
import { announceUnlocked } from "../rules/rooms.ts";
import { backOf, transformAll } from "../rules/transform.ts";
import { moveAll } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { showTo } from "../state/knowledge.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { faceOf, hasStatus, profileOf, read, setStatus } from "../state/objects.ts";
import { objectsIn } from "../state/zones.ts";
import { byEach, hasEnough, namedPermanents, performers, permanents, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** CR 701.27f: a permanent's own ability does not turn it back if it has transformed in response. */
function hasTransformedSince(game: Game, id: Id, frame: Frame): boolean {
  if (id !== frame.source || frame.entry === NONE) return false;
  return (
    (notesOn(game, id).transformedAt ?? 0) >
    (frame.resultOf("delay")?.amount ?? read(game, frame.entry, Field.Timestamp))
  );
}

export const transform = defineEffect({
  kind: "transform",
  bind: (node, game, frame) =>
    namedPermanents(node, game, frame).filter(
      (id) => (profileOf(game, id).traits & Trait.DayAndNight) === 0 && !hasTransformedSince(game, id, frame),
    ),
  apply: (_, ids, game) => transformAll(game, ids),
});

/** CR 710.4: a permanent flips once, as its other half has no half to flip to. */
export const flip = defineEffect({
  kind: "flip",
  bind: namedPermanents,
  apply: (_, ids, game) =>
    ids.filter((id) => {
      const { layout, back }: CardDefinition = faceOf(game, id).definition;
      if (layout !== "flip" || !back) return false;
      setFace(game, id, game.table.face(back));
      changed(game, Aspect.Everything);
      return true;
    }),
});

export const unlock = defineEffect({
  kind: "unlock",
  bind: (node, game, frame) => permanents(game, "self", frame, node),
  apply(node, rooms, game): undefined {
    for (const id of rooms) {
      setFace(game, id, game.table.face(node.face));
      changed(game, Aspect.Everything);
      announceUnlocked(game, id, node.door);
    }
  },
});

export const manifest = defineEffect({
  kind: "manifest",
  bind: performers,
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply: (node, seats, game, frame) =>
    byEach(node, seats, frame, (seat) =>
      manifestAll(game, present(game, node.what, frame, node), seat, node.cloak === true),
    ),
});

/** CR 701.62a. */
export const manifestDread = defineEffect({
  kind: "manifestDread",
  bind: performers,
  apply: (node, seats, game, frame) =>
    byEach(node, seats, frame, (seat) => {
      const cards = objectsIn(game, seat, Zone.Library, 2);
      for (const id of cards) showTo(game, seat, id);
      const manifested = manifestAll(game, pick(game, question(seat, "choose", frame, node), cards, 1, 1), seat, false);
      moveAll(
        game,
        cards.filter((id) => !manifested.includes(id)),
        Zone.Graveyard,
      );
      return manifested;
    }),
});

/** CR 708.2a, 712.16. */
export const turnFaceDown = defineEffect({
  kind: "turnFaceDown",
  bind: (node, game, frame) =>
    namedPermanents(node, game, frame).filter(
      (id) => !hasStatus(game, id, Status.FaceDown) && backOf(game, id) === null,
    ),
  apply(_, ids, game): undefined {
    for (const id of ids) {
      setStatus(game, id, Status.FaceDown);
      note(game, id, { ownFace: undefined });
      setLevel(game, id, "manifested", 0);
      setFace(game, id, game.table.faceDown);
    }
    changed(game, Aspect.Everything);
  },
});
