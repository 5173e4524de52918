import type { Effect, Of, Selector } from "../card/index.ts";
import { chooseAmong, question } from "../choice/ask.ts";
import type { Move } from "../choice/decision.ts";
import { ActionKind } from "../profile/action.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { canCast, cast as castSpell } from "../rules/casting/cast.ts";
import { copyOntoStack, retarget } from "../rules/casting/copies.ts";
import { isPermitted } from "../rules/moves.ts";
import { counterAll } from "../rules/stack.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { cardOf, exists, isIn, isPlayer, zoneOf } from "../state/objects.ts";
import { zoneNamed } from "../state/zones.ts";
import { byEach, hasEnough, named, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

const onStack = (node: Effect & { what: Selector }, game: Game, frame: Frame) =>
  present(game, node.what, frame, node).filter((id) => isIn(game, id, Zone.Stack));

/** A spell that can't be countered is still acted on: `counterAll` decides what changes. */
export const counter = defineEffect({
  kind: "counter",
  bind: onStack,
  apply: (node, ids, game) => counterAll(game, ids, zoneNamed(node.to ?? "graveyard")),
});

/** CR 707.10. A spell that has left the stack is copied as it last was. */
export const copySpell = defineEffect({
  kind: "copySpell",
  bind: (node, game, frame) => select(game, node.what, frame),
  apply: (node, spells, game, frame) =>
    byEach(node, performers(node, game, frame), frame, (seat) => {
      const copies: Id[] = [];
      for (const spell of spells) {
        for (let left = amountOf(game, node.amount ?? 1, frame); left > 0; left--)
          copies.push(copyOntoStack(game, spell, seat, node.newTargets === true));
      }
      return copies.filter((id) => id !== NONE);
    }),
});

export const chooseNewTargets = defineEffect({
  kind: "chooseNewTargets",
  bind: onStack,
  apply(node, ids, game, frame): undefined {
    for (const seat of performers(node, game, frame)) for (const id of ids) retarget(game, id, seat);
  },
});

const FOR_NOTHING = { kind: "mayPlay", spellsOnly: true, free: true } as const;
const AS_USUAL = { kind: "mayPlay", spellsOnly: true } as const;

function waysToCast(game: Game, { free, using }: Of<Effect, "cast">, object: Id, seat: Seat): Move[] {
  if (
    isPlayer(game, object) ||
    !exists(game, object) ||
    zoneOf(game, object) === Zone.Battlefield ||
    zoneOf(game, object) === Zone.Stack
  )
    return [];
  const permission = free ? FOR_NOTHING : AS_USUAL;
  return cardOf(game, object)
    .actions.filter((action) => action.kind === ActionKind.Cast)
    .filter((action) =>
      using === undefined
        ? isPermitted(game, object, action, permission)
        : action.ability?.kind === "alternativeCost" && action.ability.name === using,
    )
    .map((action) => ({ object, action, permission }))
    .filter((move) => canCast(game, seat, move));
}

/** CR 608.2g. */
export const cast = defineEffect({
  kind: "cast",
  bind: named,
  possible: (node, game, frame) =>
    hasEnough(game, node.what, frame, NONE, (id) => waysToCast(game, node, id, frame.actor).length > 0),
  apply(node, cards, game, frame) {
    const [seat = frame.actor] = performers(node, game, frame);
    return cards.filter((card) => {
      const ways = waysToCast(game, node, card, seat);
      if (ways.length > 0)
        castSpell(
          game,
          seat,
          chooseAmong(game, question(seat, "face", frame, node), ways, ({ action }) => ({ word: action.face.name })),
        );
      return ways.length > 0;
    });
  },
});
