import type { Effect, Quantity } from "../card/index.ts";
import { amountOf } from "../query/quantity.ts";
import { canPayLife, loseLife as forfeit, gainLife as gain, setLife as setTotal } from "../rules/life.ts";
import { canLose, eliminate, win as winGame } from "../rules/outcome.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { asPlayer, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** Each player's amount is worked out before anyone's life changes. The result is the total change. */
const changeLife =
  (change: (game: Game, seat: Seat, amount: number) => number) =>
  (node: Effect & { amount: Quantity }, seats: readonly Seat[], game: Game, frame: Frame): number => {
    const amounts = seats.map((seat) => asPlayer(node, seat, frame, () => amountOf(game, node.amount, frame)));
    return seats.reduce((total, seat, index) => total + change(game, seat, amounts[index] as number), 0);
  };

export const gainLife = defineEffect({
  kind: "gainLife",
  bind: performers,
  apply: changeLife(gain),
});
export const loseLife = defineEffect({
  kind: "loseLife",
  bind: performers,
  apply: changeLife(forfeit),
});

export const payLife = defineEffect({
  kind: "payLife",
  bind: performers,
  possible: (node, game, frame) => canPayLife(game, frame.actor, amountOf(game, node.amount, frame)),
  apply: changeLife(forfeit),
});

export const setLife = defineEffect({ kind: "setLife", bind: performers, apply: changeLife(setTotal) });

export const win = defineEffect({
  kind: "win",
  bind: performers,
  apply(_, seats, game): undefined {
    for (const seat of seats) winGame(game, seat);
  },
});

export const lose = defineEffect({
  kind: "lose",
  bind: performers,
  apply: (_, seats, game) =>
    void eliminate(
      game,
      seats.filter((seat) => canLose(game, seat)),
    ),
});
