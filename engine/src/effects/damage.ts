import type { Effect, Of } from "../card/index.ts";
import { holds } from "../query/condition.ts";
import { amountOf } from "../query/quantity.ts";
import { shareOf } from "../rules/casting/targets.ts";
import { countersOn } from "../rules/counters.ts";
import { canTakeDamage, dealDamage, lethalDamage, proposeDamage } from "../rules/damage.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE } from "../state/ids.ts";
import { controllerOf, isCreature, isPlayer, loyaltyOf, powerOf } from "../state/objects.ts";
import { namedPermanents, permanents, present, presentOrGone } from "./bind.ts";
import { defineEffect } from "./define.ts";

type Damage = Of<Effect, "damage">;

/** A source that has left still deals damage, as it last was (CR 113.7a). */
const sourcesOf = (game: Game, { source }: Damage, frame: Frame): readonly Id[] =>
  source === undefined ? [frame.source] : presentOrGone(game, source, frame);

/** How much of this damage is enough to destroy its recipient (CR 120.4a, 120.10). */
function lethal(game: Game, { subject, other }: GameEvent): number {
  if (isCreature(game, other)) return lethalDamage(game, subject, other);
  return isPlayer(game, other) ? Number.POSITIVE_INFINITY : loyaltyOf(game, other) + countersOn(game, other, "defense");
}

function splitExcess(game: Game, event: GameEvent): GameEvent[] {
  const { subject, other, amount } = event;
  if (!isCreature(game, other)) return [event];
  event.amount = Math.min(amount, lethal(game, event));
  return [event, proposeDamage(game, subject, controllerOf(game, other), amount - event.amount)];
}

/** Damage that has been dealt, and waits for the next instruction's to be reported with it. */
const unreported = new WeakMap<Frame, GameEvent[]>();

function deal(game: Game, events: readonly GameEvent[], frame: Frame, withNext: boolean): number {
  const enough = game.table.countsExcess ? events.map((event) => lethal(game, event)) : null;
  const dealt = unreported.get(frame) ?? [];
  if (withNext) unreported.set(frame, dealt);
  else unreported.delete(frame);
  const total = dealDamage(game, events, dealt, !withNext);
  frame.record(
    "damaged",
    dealt.map(({ other }) => other),
    total,
  );
  if (enough === null) return total;
  const excess = events.map((event, index) =>
    dealt.includes(event) ? Math.max(0, event.amount - (enough[index] as number)) : 0,
  );
  frame.record(
    "excess",
    NO_IDS,
    excess.reduce((sum, amount) => sum + amount, 0),
  );
  return total;
}

/** "Each creature deals damage to itself", or "to its controller". */
const variesBySource = ({ to }: Damage) =>
  to === "dealer" || (typeof to === "object" && to.kind === "controllerOf" && to.of === "dealer");

function recipientsOf(game: Game, node: Damage, source: Id, frame: Frame): readonly Id[] {
  frame.dealer = source;
  return present(game, node.to, frame, node).filter((id) => canTakeDamage(game, id));
}

export const damage = defineEffect({
  kind: "damage",
  bind(node, game, frame) {
    if (node.source !== undefined && sourcesOf(game, node, frame).length === 0) return NO_IDS;
    if (!variesBySource(node)) return recipientsOf(game, node, frame.dealer, frame);
    return [...new Set(sourcesOf(game, node, frame).flatMap((source) => recipientsOf(game, node, source, frame)))];
  },
  apply(node, recipients, game, frame) {
    const events: GameEvent[] = [];
    const outer = frame.each;
    for (const source of sourcesOf(game, node, frame)) {
      frame.dealer = source;
      for (const recipient of variesBySource(node) ? recipientsOf(game, node, source, frame) : recipients) {
        if (outer === NONE) frame.each = recipient;
        events.push(
          proposeDamage(
            game,
            source,
            recipient,
            node.divided ? shareOf(frame, recipient) : amountOf(game, node.amount, frame),
          ),
        );
      }
    }
    frame.each = outer;
    if (node.unpreventable) for (const event of events) event.detail = "unpreventable";
    const spills = node.excess || (node.excessIf !== undefined && holds(game, node.excessIf, frame));
    return deal(
      game,
      spills ? events.flatMap((event) => splitExcess(game, event)) : events,
      frame,
      node.withNext === true,
    );
  },
});

/** CR 701.14. */
export const fight = defineEffect({
  kind: "fight",
  bind(node, game, frame) {
    const fighters = [
      ...namedPermanents(node, game, frame),
      ...(node.against ? permanents(game, node.against, frame, node) : []),
    ];
    return fighters.length === 2 && fighters.every((id) => isCreature(game, id)) ? fighters : NO_IDS;
  },
  apply(_, fighters, game): undefined {
    dealDamage(
      game,
      fighters.map((id, index) => proposeDamage(game, id, fighters[1 - index] as Id, powerOf(game, id))),
    );
  },
});
