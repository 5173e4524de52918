import { pick, question } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { follow } from "../query/select.ts";
import { designate } from "../rules/designations.ts";
import { DUNGEONS, UNDERCITY } from "../rules/dungeon-maps.ts";
import { venture } from "../rules/dungeons.ts";
import { tempt } from "../rules/ring.ts";
import { pairUp } from "../rules/soulbond.ts";
import { moveTo } from "../rules/zone-change.ts";
import { NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { note } from "../state/notes.ts";
import { isPermanent, isPlayer } from "../state/objects.ts";
import { namedPermanents, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

const giveDesignation = defineEffect({
  kind: "designate",
  // An object that is about to enter takes its designation along.
  bind: (node, game, frame) =>
    present(game, node.what, frame, node).filter(
      (id) =>
        isPlayer(game, id) || isPermanent(game, id) || (frame.event?.subject === id && frame.event.on === "enter"),
    ),
  apply(node, ids, game, frame) {
    // CR 701.37c: other abilities may ask for the X.
    if (node.as === "monstrous") for (const id of ids) note(game, id, { x: frame.x });
    return ids.filter((id) => designate(game, id, node.as, amountOf(game, node.level ?? 1, frame)));
  },
});

export { giveDesignation as designate };

export const pair = defineEffect({
  kind: "pair",
  bind: namedPermanents,
  apply: (_, ids, game, frame) => ids.filter((id) => pairUp(game, frame.source, id, frame.controller)),
});

const ventureIntoDungeon = defineEffect({
  kind: "venture",
  bind: performers,
  apply(node, seats, game, frame): undefined {
    for (const seat of seats)
      venture(game, question(seat, "oneOf", frame, node), node.undercity ? [UNDERCITY] : DUNGEONS);
  },
});

export { ventureIntoDungeon as venture };

export const ringTempts = defineEffect({
  kind: "ringTempts",
  bind: performers,
  apply: (node, _, game, frame) =>
    tempt(game, frame.actor, (creatures) => pick(game, question(frame.actor, "choose", frame, node), creatures, 1, 1)),
});

export const haunt = defineEffect({
  kind: "haunt",
  bind: namedPermanents,
  apply(_, [haunts], game, frame): undefined {
    const card = follow(game, frame.source, frame);
    const exiled = haunts === undefined || card === NONE ? NONE : moveTo(game, card, Zone.Exile);
    if (exiled !== NONE) note(game, exiled, { haunts });
  },
});
