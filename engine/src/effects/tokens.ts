import type { CardDefinition, Face } from "../card/card.ts";
import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import { grantedBy } from "../profile/granter.ts";
import { once } from "../profile/once.ts";
import type { Profile } from "../profile/profile.ts";
import { amountOf } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import { copiableValues, exceptionCounters, withExceptions } from "../rules/copies.ts";
import { entryPlacement } from "../rules/entering.ts";
import { createTokens, type TokenOrder } from "../rules/tokens.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { cardOf } from "../state/objects.ts";
import { byEach, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

type Creation = Of<Effect, "createToken">;

const backsOf = once((_front: Face) => new WeakMap<Face, CardDefinition>());

/** A double-faced token, which is the same object for the same two faces. */
function doubleFaced(game: Game, front: Face, back: Face): Profile {
  const card = backsOf(front).get(back) ?? { ...front, layout: "transform", back };
  backsOf(front).set(back, card);
  return game.table.card(card);
}

/** What a token is, and which of its faces is up. A copy of a double-faced permanent has both faces (CR 707.8a). */
function tokenOf(game: Game, node: Creation, original: Id, frame: Frame): [token: Profile, transformed: boolean] {
  const finished = (face: Face) => withExceptions(game, face, node.except, frame);
  if (node.token)
    return [
      node.back
        ? doubleFaced(game, node.token, node.back)
        : game.table.face(finished(grantedBy(node.token, frame.source))),
      false,
    ];
  const copied = copiableValues(game, original);
  const { card } = cardOf(game, original);
  const hasTwoSides = card?.back && card.layout === "transform" && (copied === card || copied === card.back);
  if (!hasTwoSides) return [game.table.face(finished(copied)), false];
  return [doubleFaced(game, finished(card), finished(card.back as Face)), copied !== card];
}

function orderFor(
  game: Game,
  node: Creation,
  seat: Seat,
  original: Id,
  attachedTo: Id | undefined,
  frame: Frame,
): TokenOrder {
  const [face, transformed] = tokenOf(game, node, original, frame);
  const { withCounters } = node;
  const counters = exceptionCounters(game, node, face.definition, frame);
  if (withCounters) counters.push([withCounters.counter, amountOf(game, withCounters.amount, frame)]);
  const count = amountOf(game, node.amount, frame);
  const placement = entryPlacement(game, seat, node, frame);
  placement.transformed = transformed;
  placement.attachedTo = attachedTo;
  if (counters.length > 0) placement.counters = counters;
  return { face, count, placement };
}

/** An object that has left is copied as it last was (CR 608.2h). */
function originalsOf(game: Game, node: Creation, frame: Frame): readonly Id[] {
  const { copyOf } = node;
  if (copyOf === undefined) return [NONE];
  return typeof copyOf !== "string" && copyOf.kind === "choose"
    ? present(game, copyOf, frame, node)
    : select(game, copyOf, frame);
}

export const createToken = defineEffect({
  kind: "createToken",
  bind: performers,
  apply: (node, seats, game, frame) =>
    byEach(node, seats, frame, (seat) => {
      const hosts = node.attachedTo ? present(game, node.attachedTo, frame, node) : [undefined];
      const orders: TokenOrder[] = [];
      for (const original of originalsOf(game, node, frame))
        for (const host of hosts) orders.push(orderFor(game, node, seat, original, host, frame));
      for (const other of node.others ?? [])
        orders.push(orderFor(game, { kind: "createToken", ...other }, seat, NONE, undefined, frame));
      return createTokens(game, seat, orders);
    }),
});
