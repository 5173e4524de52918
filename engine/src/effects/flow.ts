import { mentions } from "../card/index.ts";
import { once } from "../profile/once.ts";
import { holds } from "../query/condition.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NO_IDS, type Seat } from "../state/ids.ts";
import { lastControllerOf } from "../state/objects.ts";
import { nothing, recordDoers } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { runEffects } from "./run.ts";

const asksIfDone = once((condition: object) => mentions(condition, "did"));

/** "If you do" and "if you don't" ask about the same instruction, so they leave its answer alone. */
const conditional = defineEffect({
  kind: "if",
  isFlow: true,
  bind: nothing,
  apply(node, _, game, frame): undefined {
    const { did } = frame;
    const branch = holds(game, node.condition, frame) ? node.effects : node.otherwise;
    frame.did = false;
    if (branch) runEffects(game, branch, frame);
    if (asksIfDone(node.condition)) frame.did = did;
  },
});

export { conditional as if };

/** The players who carried out the latest instruction: those who took an option, or whose objects it moved. */
const latestDoers = (game: Game, frame: Frame): readonly Seat[] =>
  (frame.results?.ids ?? NO_IDS).map((id) => lastControllerOf(game, id));

export const forEach = defineEffect({
  kind: "forEach",
  isFlow: true,
  bind(node, game, frame) {
    const members = select(game, node.of, frame);
    if (node.only === undefined) return members;
    const doers = node.only === "damaged" ? (frame.resultOf("damaged")?.ids ?? NO_IDS) : latestDoers(game, frame);
    return members.filter((seat) => doers.includes(seat) !== (node.only === "didNot"));
  },
  apply(node, members, game, frame): undefined {
    const outer = frame.each;
    const doers = node.only && latestDoers(game, frame);
    for (const member of members) {
      frame.each = member;
      runEffects(game, node.effects, frame);
    }
    frame.each = outer;
    if (doers) recordDoers(frame, doers);
  },
});

/** Keeps a process that nothing stops, or a huge count, from hanging the game. */
const MOST_ROUNDS = 1000;

export const repeat = defineEffect({
  kind: "repeat",
  isFlow: true,
  bind: nothing,
  apply(node, _, game, frame): undefined {
    const times = Math.min(amountOf(game, node.times ?? MOST_ROUNDS, frame), MOST_ROUNDS);
    for (let round = 0; round < times; round++) {
      const before = frame.resultOf("again");
      runEffects(game, node.effects, frame);
      if (node.times === undefined && frame.resultOf("again") === before) break;
    }
  },
});

export const again = defineEffect({ kind: "again", bind: nothing, apply: () => 1 });

export const modal = defineEffect({
  kind: "modal",
  isFlow: true,
  bind: nothing,
  apply(node, _, game, frame): undefined {
    for (const index of frame.modes) runEffects(game, node.modes[index]?.effects ?? [], frame);
  },
});

/** CR 107.3c. */
export const defineX = defineEffect({
  kind: "defineX",
  isFlow: true,
  bind: nothing,
  apply(node, _, game, frame): undefined {
    frame.x = amountOf(game, node.value, frame);
  },
});
