import type { Effect } from "../card/index.ts";
import { chooseAmong, chooseNumber, confirm, question } from "../choice/ask.ts";
import { priceOf } from "../profile/price.ts";
import { largestX } from "../rules/casting/announce.ts";
import { canPay, pay as payPrice } from "../rules/casting/costs.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../state/ids.ts";
import { noteUse, usesThisTurn } from "../state/notes.ts";
import { exists } from "../state/objects.ts";
import { asPlayer, performers, recordDoers } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { isPossible, runEffects } from "./run.ts";

/** Instructions that a player may decline, pay for or choose among. */

/** "The cards discarded this way" are every player's, and not just the last one's. */
function poolResults(frame: Frame, start: Frame["results"]): void {
  const pooled = new Map<string, { ids: readonly Id[]; amount: number }>();
  for (let result = frame.results; result !== null && result !== start; result = result.earlier) {
    const later = pooled.get(result.kind);
    pooled.set(result.kind, {
      ids: [...result.ids, ...(later?.ids ?? NO_IDS)],
      amount: result.amount + (later?.amount ?? 0),
    });
  }
  for (const [kind, { ids, amount }] of pooled) frame.record(kind, ids, amount);
}

/** Runs `act` for each player, and sets `did` if it held for any. */
function anyDid(node: Effect, seats: readonly Seat[], frame: Frame, act: (seat: Seat) => boolean): undefined {
  const start = frame.results;
  const doers = seats.filter((seat) => asPlayer(node, seat, frame, () => act(seat)));
  if (doers.length > 1) poolResults(frame, start);
  frame.did = doers.length > 0;
  if ("who" in node) recordDoers(frame, doers);
}

const canStart = (game: Game, [first]: readonly Effect[], frame: Frame) =>
  first !== undefined && isPossible(game, first, frame);

export const may = defineEffect({
  kind: "may",
  isFlow: true,
  bind: performers,
  apply: (node, seats, game, frame) =>
    anyDid(node, seats, frame, (seat) => {
      const isLimited = node.oncePerTurn && exists(game, frame.source);
      if (isLimited && usesThisTurn(game, frame.source, "may") > 0) return false;
      const accepted = canStart(game, node.effects, frame) && confirm(game, question(seat, "may", frame, node));
      if (accepted && isLimited) noteUse(game, frame.source, "may");
      if (accepted) runEffects(game, node.effects, frame);
      // In "you may choose … and pay {2} for each", the payment can still fall through.
      return accepted && (frame.did || node.effects.at(-1)?.kind !== "pay");
    }),
});

/** An X in the cost is chosen now (CR 107.3f). */
export const pay = defineEffect({
  kind: "pay",
  isFlow: true,
  bind: performers,
  possible: (node, game, frame) => canPay(game, priceOf(node.cost), frame),
  apply: (node, seats, game, frame) =>
    anyDid(node, seats, frame, (seat) => {
      const price = priceOf(node.cost);
      if (!canPay(game, price, frame)) return false;
      if (price.usesX)
        frame.x = chooseNumber(game, question(seat, "x", frame, node), price.leastX, largestX(game, price, frame));
      payPrice(game, price, frame);
      return true;
    }),
});

/** CR 118.12a. Afterwards, "if they do" is about the payment. */
export const unless = defineEffect({
  kind: "unless",
  isFlow: true,
  bind: performers,
  apply(node, seats, game, frame): undefined {
    const price = priceOf(node.cost);
    anyDid(node, seats, frame, (seat) => {
      const pays = canPay(game, price, frame) && confirm(game, question(seat, "unless", frame, node));
      if (pays) payPrice(game, price, frame);
      return pays;
    });
    if (frame.did) return;
    runEffects(game, node.effects, frame);
    frame.did = false;
  },
});

export const oneOf = defineEffect({
  kind: "oneOf",
  isFlow: true,
  bind: performers,
  possible: (node, game, frame) => node.options.some((effects) => canStart(game, effects, frame)),
  apply: (node, seats, game, frame) =>
    anyDid(node, seats, frame, (seat) => {
      const options = node.options.filter((effects) => canStart(game, effects, frame));
      if (options.length > 0)
        runEffects(
          game,
          chooseAmong(game, question(seat, "oneOf", frame, node), options, (effects) => ({ effects })),
          frame,
        );
      return options.length > 0;
    }),
});
