import { amountOf } from "../query/quantity.ts";
import { addCombat, skipNext as skipPart, endTurn as skipToCleanup } from "../rules/turn-changes.ts";
import { performers } from "./bind.ts";
import { defineEffect } from "./define.ts";

export const extraTurn = defineEffect({
  kind: "extraTurn",
  bind: performers,
  apply(_, seats, game): undefined {
    game.extraTurns = [...game.extraTurns, ...seats];
  },
});

export const skipNext = defineEffect({
  kind: "skipNext",
  bind: performers,
  apply(node, seats, game, frame): undefined {
    const times = Math.min(game.limits.turns, amountOf(game, node.times ?? 1, frame));
    for (const seat of seats) for (let left = times; left > 0; left--) skipPart(game, seat, node.part);
  },
});

export const extraCombat = defineEffect({
  kind: "extraCombat",
  bind: (_, game) => [game.active],
  apply: (node, _, game) => void addCombat(game, node.mainPhase === true),
});

/** It acts on the rest of the stack, which it exiles. */
export const endTurn = defineEffect({
  kind: "endTurn",
  bind: (_, game, frame) => game.stack.flatMap(({ id }) => (id === frame.entry ? [] : id)),
  apply(_node, _ids, game) {
    skipToCleanup(game);
    return 1;
  },
});
