import { type Effect, mentions } from "../card/index.ts";
import { chooseAmong, chooseNumber, confirm, question } from "../choice/ask.ts";
import { once } from "../profile/once.ts";
import { priceOf } from "../profile/price.ts";
import { holds } from "../query/condition.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { largestX } from "../rules/casting/announce.ts";
import { canPay, pay as payPrice } from "../rules/casting/costs.ts";
import { changed } from "../rules/changed.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../state/ids.ts";
import { Aspect } from "../state/layout.ts";
import { note, noteUse, usesThisTurn } from "../state/notes.ts";
import { controllerOf, exists, lastKnown } from "../state/objects.ts";
import { asPlayer, hasEnough, named, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { isPossible, runEffects } from "./run.ts";

const nothing = () => NO_IDS;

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

const DOERS = "doers";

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
  if ("who" in node) frame.record(DOERS, doers, doers.length);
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

/** The players who carried out the latest instruction: those who took an option, or whose objects it moved. */
const latestDoers = (game: Game, frame: Frame): readonly Seat[] =>
  (frame.results?.ids ?? NO_IDS).map((id) => controllerOf(game, lastKnown(game, id)));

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
    if (doers) frame.record(DOERS, doers, doers.length);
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

/** CR 107.3c. */
export const defineX = defineEffect({
  kind: "defineX",
  isFlow: true,
  bind: nothing,
  apply(node, _, game, frame): undefined {
    frame.x = amountOf(game, node.value, frame);
  },
});

export const choose = defineEffect({
  kind: "choose",
  bind: named,
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply(_, chosen, game, { source }) {
    if (game.table.linksChoices && chosen.length > 0 && exists(game, source)) {
      note(game, source, { chosenObjects: chosen });
      changed(game, Aspect.Effects);
    }
    return chosen;
  },
});

export { chooseValue } from "./choose-value.ts";
