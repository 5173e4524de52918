import type { Effect, Selector } from "../card/index.ts";
import { GAIN_SUSPEND } from "../keywords/casting-zones.ts";
import { hasNamedKeyword } from "../query/characteristics.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { copyOntoStack, redirect, retarget } from "../rules/casting/copies.ts";
import { putCounters } from "../rules/counters.ts";
import { addLasting } from "../rules/durations.ts";
import { counterAll } from "../rules/stack.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, successorOf } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { isIn } from "../state/objects.ts";
import { zoneNamed } from "../state/zones.ts";
import { byEach, named, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

const onStack = (node: Effect & { what: Selector }, game: Game, frame: Frame) =>
  present(game, node.what, frame, node).filter((id) => isIn(game, id, Zone.Stack));

function grantSuspend(game: Game, ids: readonly Id[], frame: Frame): readonly Id[] {
  const cards = ids.filter((id) => isIn(game, id, Zone.Exile) && !hasNamedKeyword(game, id, "suspend"));
  if (cards.length > 0) addLasting(game, GAIN_SUSPEND, cards, frame);
  return cards;
}

export const gainSuspend = defineEffect({
  kind: "gainSuspend",
  bind: named,
  apply: (_, ids, game, frame) => grantSuspend(game, ids, frame),
});

/** A spell that can't be countered is still acted on: `counterAll` decides what changes. */
export const counter = defineEffect({
  kind: "counter",
  bind: onStack,
  apply({ to, suspendFor }, ids, game, frame) {
    const abilities = game.stack.filter(({ id, kind }) => kind !== "spell" && ids.includes(id));
    const countered = counterAll(game, ids, zoneNamed(to ?? "graveyard"));
    const sources = abilities.filter(({ id }) => countered.includes(id)).map((entry) => entry.frame.source);
    if (sources.length > 0) frame.record("counteredSource", sources, sources.length);
    if (suspendFor === undefined) return countered;
    for (const card of countered.map(successorOf).filter((id) => isIn(game, id, Zone.Exile))) {
      putCounters(game, card, "time", suspendFor);
      grantSuspend(game, [card], frame);
    }
    return countered;
  },
});

/** CR 707.10. A spell that has left the stack is copied as it last was. */
export const copySpell = defineEffect({
  kind: "copySpell",
  bind: (node, game, frame) => select(game, node.what, frame),
  apply: (node, spells, game, frame) =>
    byEach(node, performers(node, game, frame), frame, (seat) => {
      const copies: Id[] = [];
      for (const spell of spells) {
        for (let left = amountOf(game, node.amount ?? 1, frame); left > 0; left--)
          copies.push(copyOntoStack(game, spell, seat, node.newTargets === true));
      }
      return copies.filter((id) => id !== NONE);
    }),
});

export const chooseNewTargets = defineEffect({
  kind: "chooseNewTargets",
  bind: onStack,
  apply(node, ids, game, frame): undefined {
    for (const seat of performers(node, game, frame))
      for (const id of ids) retarget(game, id, seat, node.must === true);
  },
});

export const redirectTarget = defineEffect({
  kind: "redirectTarget",
  bind: onStack,
  apply: (node, ids, game, frame) =>
    present(game, node.to, frame, node).flatMap((to) => ids.filter((id) => redirect(game, id, to, frame.actor))),
});
