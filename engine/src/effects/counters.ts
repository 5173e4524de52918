import type { Effect, Of } from "../card/index.ts";
import { chooseAmong, chooseNumber, question } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { shareOf } from "../rules/casting/targets.ts";
import { allCountersOn, countersOn, putCounters as put, removeCounters as remove } from "../rules/counters.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { zoneOf } from "../state/objects.ts";
import { hasEnough, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** An ability that followed its object to a graveyard or a hand puts no counters there. */
const holdsCounters = (game: Game, id: Id) => [Zone.Battlefield, Zone.Player, Zone.Exile].includes(zoneOf(game, id));

export const putCounters = defineEffect({
  kind: "putCounters",
  bind: (node, game, frame) => present(game, node.on, frame, node).filter((id) => holdsCounters(game, id)),
  possible: (node, game, frame) => hasEnough(game, node.on, frame),
  apply(node, ids, game, frame) {
    const outer = frame.each;
    const amounts = ids.map((id) => {
      if (outer === NONE) frame.each = id;
      return node.divided ? shareOf(frame, id) : amountOf(game, node.amount, frame);
    });
    frame.each = outer;
    return ids.reduce((total, id, index) => total + put(game, id, node.counter, amounts[index] as number), 0);
  },
});

type Removal = Of<Effect, "removeCounters">;

const fewest = (game: Game, node: Removal, frame: Frame) =>
  node.upTo || node.amount === undefined ? 0 : amountOf(game, node.amount, frame);

function removeFrom(game: Game, node: Removal, id: Id, frame: Frame): number {
  const present = countersOn(game, id, node.counter);
  const most = node.amount === undefined ? present : Math.min(present, amountOf(game, node.amount, frame));
  const amount = node.upTo ? chooseNumber(game, question(frame.actor, "amount", frame, node), 0, most) : most;
  if (node.counter !== undefined) return remove(game, id, node.counter, amount);
  for (let left = amount; left > 0; ) {
    const kinds = Object.keys(allCountersOn(game, id));
    const isForced = kinds.length === 1 || left === countersOn(game, id);
    const kind = isForced
      ? (kinds[0] as string)
      : chooseAmong(game, question(frame.actor, "counterKind", frame, node), kinds, (word) => ({ word }));
    left -= remove(game, id, kind, isForced ? left : 1);
  }
  return amount;
}

export const removeCounters = defineEffect({
  kind: "removeCounters",
  bind: (node, game, frame) => present(game, node.from, frame, node),
  possible: (node, game, frame) =>
    hasEnough(game, node.from, frame, NONE, (id) => countersOn(game, id, node.counter) >= fewest(game, node, frame)),
  apply: (node, ids, game, frame) => ids.reduce((total, id) => total + removeFrom(game, node, id, frame), 0),
});
