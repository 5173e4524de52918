import { Type } from "../profile/bits.ts";
import { select } from "../query/select.ts";
import { attach as attachTo, canAttach } from "../rules/attachments.ts";
import { changed } from "../rules/changed.ts";
import { setFace } from "../rules/copies.ts";
import { destroyAll } from "../rules/destroy.ts";
import { phaseOut as phaseAllOut } from "../rules/phasing.ts";
import { canSacrifice, permanentCant } from "../rules/prohibitions.ts";
import { unlessReplaced } from "../rules/replacements.ts";
import { tapAll, untapAll } from "../rules/tapping.ts";
import { announce } from "../rules/triggers.ts";
import { moveAll } from "../rules/zone-change.ts";
import { GameEvent } from "../state/event.ts";
import { NO_IDS, NONE } from "../state/ids.ts";
import { showToAll } from "../state/knowledge.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import {
  add,
  cardOf,
  clearStatus,
  controllerOf,
  hasStatus,
  hostOf,
  isPermanent,
  isTapped,
  setStatus,
  write,
} from "../state/objects.ts";
import { readCard } from "../state/recorder.ts";
import { hasEnough, namedPermanents, ownNamed, permanents, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** CR 701.8a. Indestructible permanents are still acted on: `destroyAll` decides what changes. */
export const destroy = defineEffect({
  kind: "destroy",
  bind: namedPermanents,
  apply: (node, victims, game) => destroyAll(game, victims, !node.noRegeneration),
});

/** CR 701.21a. */
export const sacrifice = defineEffect({
  kind: "sacrifice",
  bind: (node, game, frame) => ownNamed(node, game, frame).filter((id) => canSacrifice(game, id)),
  possible: (node, game, frame) =>
    node.what === "self"
      ? canSacrifice(game, frame.source) && controllerOf(game, frame.source) === frame.actor
      : hasEnough(
          game,
          node.what,
          frame,
          frame.actor,
          game.table.restricted.sacrifice ? (id) => canSacrifice(game, id) : null,
        ),
  apply: (_, victims, game) => moveAll(game, victims, Zone.Graveyard, "sacrifice"),
});

/** CR 701.19a. */
export const regenerate = defineEffect({
  kind: "regenerate",
  bind: namedPermanents,
  apply(_, ids, game): undefined {
    for (const id of ids) add(game, id, Field.RegenerationShields, 1);
  },
});

export const tap = defineEffect({
  kind: "tap",
  bind: namedPermanents,
  possible: (node, game, frame) => hasEnough(game, node.what, frame, NONE, (id) => !isTapped(game, id)),
  apply: (_, ids, game) => tapAll(game, ids).length,
});

export const untap = defineEffect({
  kind: "untap",
  bind: namedPermanents,
  possible: (node, game, frame) => hasEnough(game, node.what, frame, NONE, (id) => isTapped(game, id)),
  apply: (_, ids, game) => untapAll(game, ids).length,
});

export const skipUntap = defineEffect({
  kind: "skipUntap",
  bind: namedPermanents,
  apply({ what }, ids, game, frame): undefined {
    const { controller, ...filter } = typeof what === "object" && what.kind === "all" ? what.filter : {};
    // "Lands target player controls" takes in those that they get before then (CR 611.2c).
    if (typeof controller === "object" && controller.kind === "target") {
      for (const seat of select(game, controller, frame))
        note(game, seat, { staysTapped: [...(notesOn(game, seat).staysTapped ?? []), filter] });
    } else for (const id of ids) setStatus(game, id, Status.SkipsUntap);
  },
});

/** CR 506.4. */
export const removeFromCombat = defineEffect({
  kind: "removeFromCombat",
  bind: namedPermanents,
  apply(_, ids, game): undefined {
    for (const id of ids) clearStatus(game, id, Status.InCombat);
    changed(game, Aspect.Combat);
  },
});

export const phaseOut = defineEffect({
  kind: "phaseOut",
  bind: (node, game, frame) =>
    node.untilSourceLeaves && !isPermanent(game, frame.source) ? NO_IDS : namedPermanents(node, game, frame),
  apply(node, ids, game, { source }): undefined {
    if (node.untilSourceLeaves)
      game.banished = [...game.banished, ...ids.map((card) => ({ source, card, returnsTo: Zone.Battlefield }))];
    phaseAllOut(game, ids);
  },
});

/** CR 708.8. The event carries the X of the special action, for the abilities that it triggers (CR 702.37f). */
export const turnFaceUp = defineEffect({
  kind: "turnFaceUp",
  bind: (node, game, frame) =>
    namedPermanents(node, game, frame).filter(
      (id) =>
        hasStatus(game, id, Status.FaceDown) &&
        !permanentCant(game, id, "turnFaceUp") &&
        (readCard(game, id).types & Type.Permanent) !== 0,
    ),
  apply(_, ids, game, frame): undefined {
    for (const id of ids) {
      clearStatus(game, id, Status.FaceDown);
      write(game, id, Field.Timestamp, ++game.clock);
      showToAll(game, id);
      setFace(game, id, cardOf(game, id));
      changed(game, Aspect.Everything);
      // CR 708.11: "as it is turned face up" applies once its abilities are there.
      const event = new GameEvent("turnFaceUp", id, NONE, controllerOf(game, id), frame.x);
      unlessReplaced(game, event, () => announce(game, "turnFaceUp", id, NONE, event.player, frame.x));
    }
  },
});

/** CR 701.3. It binds the attachments, and last the host. */
export const attach = defineEffect({
  kind: "attach",
  bind(node, game, frame) {
    const attachments = namedPermanents(node, game, frame);
    const [host = NONE] = attachments.length > 0 ? present(game, node.to, frame, node) : NO_IDS;
    const able = attachments.filter((id) => canAttach(game, id, host));
    return able.length > 0 ? [...able, host] : NO_IDS;
  },
  apply(_, ids, game) {
    const attachments = ids.slice(0, -1);
    for (const id of attachments) attachTo(game, id, ids.at(-1) ?? NONE);
    return attachments;
  },
});

export const removeDamage = defineEffect({
  kind: "removeDamage",
  bind: (node, game, frame) => permanents(game, node.from, frame, node),
  apply(_, ids, game): undefined {
    for (const id of ids) write(game, id, Field.Damage, 0);
  },
});

export const unattach = defineEffect({
  kind: "unattach",
  possible: (node, game, frame) => hasEnough(game, node.what, frame, NONE, (id) => hostOf(game, id) !== NONE),
  bind: (node, game, frame) => namedPermanents(node, game, frame).filter((id) => hostOf(game, id) !== NONE),
  apply(_, ids, game): undefined {
    for (const id of ids) attachTo(game, id, NONE);
  },
});
