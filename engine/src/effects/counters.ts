import type { Effect, Of } from "../card/index.ts";
import { chooseAmong, chooseNumber, question } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { select } from "../query/select.ts";
import { shareOf } from "../rules/casting/targets.ts";
import { allCountersOn, countersOn, putCounters as put, removeCounters as remove } from "../rules/counters.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { lastKnown, profileOf, zoneOf } from "../state/objects.ts";
import { hasEnough, namedByEach, permanents, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** An ability that followed its object to a graveyard or a hand puts no counters there. */
const holdsCounters = (game: Game, id: Id) => [Zone.Battlefield, Zone.Player, Zone.Exile].includes(zoneOf(game, id));

/** A mana ability has effects too, though it is carried out while nothing is resolving from the stack. */
const isOfManaAbility = (game: Game, node: Effect, { source }: Frame) =>
  profileOf(game, lastKnown(game, source)).manaAbilities.some(({ ability }) => ability.effects.includes(node));

export const putCounters = defineEffect({
  kind: "putCounters",
  bind: (node, game, frame) => namedByEach(game, node.on, frame, node).filter((id) => holdsCounters(game, id)),
  possible: (node, game, frame) => hasEnough(game, node.on, frame),
  apply(node, ids, game, frame) {
    const outer = frame.each;
    const amounts = ids.map((id) => {
      if (outer === NONE) frame.each = id;
      return node.divided ? shareOf(frame, id) : amountOf(game, node.amount, frame);
    });
    frame.each = outer;
    const isEffect = game.table.replaced.putCounters && isOfManaAbility(game, node, frame);
    return ids.reduce(
      (total, id, index) => total + put(game, id, node.counter, amounts[index] as number, undefined, isEffect),
      0,
    );
  },
});

type Removal = Of<Effect, "removeCounters" | "moveCounters">;

const fewest = (game: Game, node: Removal, frame: Frame) =>
  node.upTo || node.amount === undefined ? 0 : amountOf(game, node.amount, frame);

/** Returns how many it took. `taken` hears of each kind. */
function removeFrom(
  game: Game,
  node: Removal,
  id: Id,
  frame: Frame,
  taken?: (kind: string, amount: number) => void,
): number {
  const present = countersOn(game, id, node.counter);
  const most = node.amount === undefined ? present : Math.min(present, amountOf(game, node.amount, frame));
  const amount = node.upTo ? chooseNumber(game, question(frame.actor, "amount", frame, node), 0, most) : most;
  for (let left = amount; left > 0; ) {
    const kinds = node.counter === undefined ? Object.keys(allCountersOn(game, id)) : [node.counter];
    const isForced = kinds.length === 1 || left === countersOn(game, id);
    const kind = isForced
      ? (kinds[0] as string)
      : chooseAmong(game, question(frame.actor, "counterKind", frame, node), kinds, (word) => ({ word }));
    const removed = remove(game, id, kind, isForced ? left : 1);
    taken?.(kind, removed);
    left -= removed;
  }
  return amount;
}

const hasEnoughCounters = (node: Removal, game: Game, frame: Frame) =>
  hasEnough(game, node.from, frame, NONE, (id) => countersOn(game, id, node.counter) >= fewest(game, node, frame));

export const removeCounters = defineEffect({
  kind: "removeCounters",
  bind: (node, game, frame) => present(game, node.from, frame, node),
  possible: hasEnoughCounters,
  apply: (node, ids, game, frame) => ids.reduce((total, id) => total + removeFrom(game, node, id, frame), 0),
});

/** CR 122.5. It binds what gives the counters, and last what gets them. */
export const moveCounters = defineEffect({
  kind: "moveCounters",
  bind(node, game, frame) {
    const from = permanents(game, node.from, frame, node);
    const [to] = permanents(game, node.to, frame, node);
    const givers = from.filter((id) => id !== to);
    return to === undefined || givers.length === 0 || rulesOn(game, to, "noCounters").length > 0
      ? NO_IDS
      : [...givers, to];
  },
  possible: hasEnoughCounters,
  apply(node, ids, game, frame) {
    const give = (kind: string, amount: number) => put(game, ids.at(-1) as Id, kind, amount);
    return ids.slice(0, -1).reduce((total, id) => total + removeFrom(game, node, id, frame, give), 0);
  },
});

function putAll(game: Game, id: Id, counters: Record<string, number>): void {
  for (const [kind, amount] of Object.entries(counters)) put(game, id, kind, amount);
}

/** CR 122.8. */
export const matchCounters = defineEffect({
  kind: "matchCounters",
  bind: (node, game, frame) => permanents(game, node.to, frame, node),
  apply(node, ids, game, frame): undefined {
    for (const model of select(game, node.from, frame))
      for (const id of ids) putAll(game, id, allCountersOn(game, lastKnown(game, model)));
  },
});

/** CR 701.10e. */
export const doubleCounters = defineEffect({
  kind: "doubleCounters",
  bind: (node, game, frame) => present(game, node.on, frame, node).filter((id) => holdsCounters(game, id)),
  apply({ counter }, ids, game): undefined {
    for (const id of ids)
      putAll(game, id, counter === undefined ? allCountersOn(game, id) : { [counter]: countersOn(game, id, counter) });
  },
});
