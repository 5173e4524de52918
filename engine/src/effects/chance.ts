import { roll } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { announce } from "../rules/triggers.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { performers } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { runEffects } from "./run.ts";

/** Says whether the flip was won (CR 705.2). */
function flip(game: Game, seat: Seat): boolean {
  const won = roll(game, 2) === 1;
  announce(game, won ? "winFlip" : "loseFlip", NONE, NONE, seat);
  return won;
}

/** The result is the number of flips won. */
export const flipCoin = defineEffect({
  kind: "flipCoin",
  bind: performers,
  apply(node, _, game, frame) {
    let wins = 0;
    if (node.untilLoss) while (flip(game, frame.actor)) wins++;
    else for (let left = amountOf(game, node.amount ?? 1, frame); left > 0; left--) if (flip(game, frame.actor)) wins++;
    return wins;
  },
});

/** CR 706.3a. */
export const rollDie = defineEffect({
  kind: "rollDie",
  isFlow: true,
  bind: performers,
  apply(node, seats, game, frame): undefined {
    const result = roll(game, node.sides) + 1;
    announce(game, "rollDie", NONE, NONE, frame.actor, result);
    frame.record("rollDie", seats, result);
    frame.did = true;
    const row = node.table?.find(({ from, to }) => from <= result && result <= (to ?? result));
    if (row) runEffects(game, row.effects, frame);
  },
});
