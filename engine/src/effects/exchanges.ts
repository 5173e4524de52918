import type { Effect, Of } from "../card/index.ts";
import { Rule } from "../profile/bits.ts";
import { addLasting } from "../rules/durations.ts";
import { setLife } from "../rules/life.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../state/ids.ts";
import { controllerOf, hasRule } from "../state/objects.ts";
import { lifeOf } from "../state/seats.ts";
import { namedPermanents, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** An exchange happens whole or not at all (CR 701.12a). */

const HAND_OVER: Of<Effect, "modify"> = {
  kind: "modify",
  what: { kind: "result", of: "exchangeControl" },
  modifications: [{ kind: "control" }],
};

/** CR 701.12b. */
export const exchangeControl = defineEffect({
  kind: "exchangeControl",
  bind(node, game, frame) {
    const pair = namedPermanents(node, game, frame);
    return pair.length === 2 && new Set(pair.map((id) => controllerOf(game, id))).size === 2 ? pair : NO_IDS;
  },
  apply(_, pair, game, frame): undefined {
    const receivers = pair.map((id) => controllerOf(game, id)).reverse();
    for (const [index, id] of pair.entries()) {
      const theirs = frame.copy();
      theirs.controller = receivers[index] as Seat;
      addLasting(game, HAND_OVER, [id], theirs);
    }
  },
});

function canHaveLife(game: Game, seat: Seat, life: number): boolean {
  if (life === lifeOf(game, seat)) return true;
  return !hasRule(
    game,
    seat,
    life > lifeOf(game, seat) ? Rule.CantGainLife | Rule.LifeCantChange : Rule.LifeCantChange,
  );
}

const swappedLives = (game: Game, pair: readonly Id[]) => pair.map((seat) => lifeOf(game, seat)).reverse();

/** CR 701.12c. */
export const exchangeLife = defineEffect({
  kind: "exchangeLife",
  bind(node, game, frame) {
    const pair = present(game, node.between, frame, node);
    const lives = swappedLives(game, pair);
    return pair.length === 2 && pair.every((seat, index) => canHaveLife(game, seat, lives[index] as number))
      ? pair
      : NO_IDS;
  },
  apply(_, pair, game): undefined {
    for (const [index, life] of swappedLives(game, pair).entries()) setLife(game, pair[index] as Seat, life);
  },
});
