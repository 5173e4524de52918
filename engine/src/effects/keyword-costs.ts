import type { Effect, Of } from "../card/index.ts";
import { pick, question } from "../choice/ask.ts";
import { once } from "../profile/once.ts";
import { manaValueOf } from "../query/characteristics.ts";
import { amountOf } from "../query/quantity.ts";
import { inPlaceOfAttacker } from "../rules/casting/permanent-spells.ts";
import { moveAll } from "../rules/zone-change.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { objectsIn } from "../state/zones.ts";
import { named, nothing } from "./bind.ts";
import { defineEffect } from "./define.ts";
import { runEffects } from "./run.ts";

/** Instructions that only costs and their keywords need. */

export const relieveAttacker = defineEffect({
  kind: "relieveAttacker",
  bind: named,
  apply: (_, ids, game, frame) => moveAll(game, ids, Zone.Battlefield, "move", inPlaceOfAttacker(game, frame)),
});

const evidenceFor = (game: Game, { actor, entry }: Frame) =>
  objectsIn(game, actor, Zone.Graveyard).filter((id) => id !== entry);

const worth = (game: Game, cards: readonly Id[]) => cards.reduce((sum, id) => sum + manaValueOf(game, id), 0);

export const collectEvidence = defineEffect({
  kind: "collectEvidence",
  possible: (node, game, frame) => worth(game, evidenceFor(game, frame)) >= amountOf(game, node.amount, frame),
  bind(node, game, frame) {
    const cards = evidenceFor(game, frame).sort((a, b) => manaValueOf(game, b) - manaValueOf(game, a));
    const needed = amountOf(game, node.amount, frame);
    const chosen: Id[] = [];
    // The player is asked for more until there is enough.
    while (worth(game, cards) >= needed && worth(game, chosen) < needed) {
      const left = cards.filter((id) => !chosen.includes(id));
      chosen.push(...pick(game, question(frame.actor, "choose", frame, node), left, 1, left.length));
    }
    return chosen;
  },
  apply: (_, cards, game) => moveAll(game, cards, Zone.Exile),
});

const oneCounterFrom = once(({ filter, counter }: Of<Effect, "removeCountersAmong">): Effect[] => [
  {
    kind: "removeCounters",
    from: { kind: "choose", filter: { ...filter, counter: { has: true, kind: counter } } },
    counter,
    amount: 1,
  },
]);

export const removeCountersAmong = defineEffect({
  kind: "removeCountersAmong",
  possible: (node, game, frame) =>
    amountOf(game, { kind: "counters", counter: node.counter, on: { kind: "all", filter: node.filter } }, frame) >=
    amountOf(game, node.amount, frame),
  bind: nothing,
  apply(node, _, game, frame) {
    const amount = amountOf(game, node.amount, frame);
    for (let left = amount; left > 0; left--) runEffects(game, oneCounterFrom(node), frame);
    return amount;
  },
});
