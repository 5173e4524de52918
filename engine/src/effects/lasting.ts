import type { Effect, Face, Of } from "../card/index.ts";
import { mentions } from "../card/walk.ts";
import { Changes, Layer } from "../profile/changes.ts";
import { once } from "../profile/once.ts";
import { holds } from "../query/condition.ts";
import { amountOf } from "../query/quantity.ts";
import { changed } from "../rules/changed.ts";
import { chooseSource, fromChosenSource } from "../rules/chosen-source.ts";
import { addLasting } from "../rules/durations.ts";
import { NO_IDS } from "../state/ids.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { createObject, updateWatching } from "../state/rows.ts";
import { nothing, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { startDelay } from "./delayed.ts";

/** CR 611.2c: an effect that only changes the rules for a class also reaches those who join it later. */
const followsClass = once(
  ({ what, modifications, marks }: Of<Effect, "modify">) =>
    !marks &&
    typeof what !== "string" &&
    what.kind === "all" &&
    !mentions(modifications, "copy") &&
    !mentions(modifications, "flashback") &&
    new Changes(modifications, false).layers === 1 << Layer.Rules,
);

export const modify = defineEffect({
  kind: "modify",
  bind: (node, game, frame) => present(game, node.what, frame, node),
  apply(node, ids, game, frame) {
    if (typeof node.duration === "object" && !holds(game, node.duration.condition, frame)) return NO_IDS;
    // Only what matters before a spell is cast may reach it then.
    if (node.duration === "nextSpell")
      addLasting(
        game,
        node,
        node.modifications.every(({ kind }) => kind === "costChange" || kind === "asThoughFlash") ? null : NO_IDS,
        frame,
      );
    else if (followsClass(node)) addLasting(game, node, null, frame);
    else if (ids.length > 0) addLasting(game, node, ids, frame);
    return ids;
  },
});

export const replace = defineEffect({
  kind: "replace",
  bind: nothing,
  apply(node, _, game, frame) {
    const capacity = node.capacity === undefined ? null : amountOf(game, node.capacity, frame);
    const own = frame.copy();
    const { subject } = node.replacement.event;
    const isChosen = typeof subject === "object" && subject.kind === "choose";
    if (isChosen) own.record("choose", chooseSource(game, subject.filter ?? {}, frame, node), 1);
    const shield = {
      replacement: isChosen ? fromChosenSource(node.replacement) : node.replacement,
      once: node.once === true,
      capacity,
      frame: own,
      duration: node.duration ?? null,
      turn: game.turn,
    };
    if (capacity !== 0) game.shields = [...game.shields, shield];
    return 1;
  },
});

const emblemFace = once(({ abilities }: Of<Effect, "emblem">): Face => ({ name: "Emblem", types: [], abilities }));

/** CR 114.2. */
export const emblem = defineEffect({
  kind: "emblem",
  bind: performers,
  apply(node, seats, game): undefined {
    for (const seat of seats)
      updateWatching(game, createObject(game, game.table.face(emblemFace(node)), seat, Zone.Command, Status.Token));
    changed(game, Aspect.Effects);
  },
});

export const delay = defineEffect({
  kind: "delay",
  isFlow: true,
  bind: nothing,
  apply: (node, _, game, frame) => void startDelay(game, node, frame),
});

export const reflexive = defineEffect({
  kind: "reflexive",
  isFlow: true,
  bind: nothing,
  apply({ condition, effects }, _, game, frame): undefined {
    if (condition === undefined ? frame.did : holds(game, condition, frame))
      game.pendingTriggers.push({ effects, condition: null, frame: frame.copy() });
  },
});
