import { type Effect, mentions, type Of } from "../card/index.ts";
import { chooseNumber, pick, question } from "../choice/ask.ts";
import { amountOf } from "../query/quantity.ts";
import { canAttach, isAura } from "../rules/attachments.ts";
import { entryPlacement } from "../rules/entering.ts";
import { draw as drawCards, rearrange, shuffleCards, shuffleLibrary } from "../rules/library.ts";
import { cant } from "../rules/prohibitions.ts";
import { commitMoves, moveAll, proposeMove } from "../rules/zone-change.ts";
import { AS_IT_IS, type Placement } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat, successorOf } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { linkExiled } from "../state/notes.ts";
import { exists, hasStatus, isIn, isPermanent, isPlayer, ownerOf, zoneOf } from "../state/objects.ts";
import { countIn, objectsIn, zoneNamed } from "../state/zones.ts";
import { byEach, hasEnough, named, ownNamed, performers, present } from "./bind.ts";
import { defineEffect } from "./define.ts";

export const draw = defineEffect({
  kind: "draw",
  bind: performers,
  apply: (node, seats, game, frame) =>
    byEach(node, seats, frame, (seat) => {
      const most = amountOf(game, node.amount, frame);
      return drawCards(
        game,
        seat,
        node.upTo ? chooseNumber(game, question(seat, "amount", frame, node), 0, most) : most,
      );
    }),
});

/** CR 701.9a. */
export const discard = defineEffect({
  kind: "discard",
  bind: (node, game, frame) =>
    ownNamed(node, game, frame).filter(
      (id) => zoneOf(game, id) === Zone.Hand && !cant(game, ownerOf(game, id), "discard", id),
    ),
  possible: (node, game, frame) =>
    !cant(game, frame.actor, "discard") && hasEnough(game, node.what, frame, frame.actor),
  apply: (_, cards, game) => moveAll(game, cards, Zone.Graveyard, "discard"),
});

/** CR 701.17. */
export const mill = defineEffect({
  kind: "mill",
  bind: performers,
  possible: (node, game, frame) => countIn(game, frame.actor, Zone.Library) >= amountOf(game, node.amount, frame),
  apply: (node, seats, game, frame) =>
    moveAll(
      game,
      byEach(node, seats, frame, (seat) => objectsIn(game, seat, Zone.Library, amountOf(game, node.amount, frame))),
      Zone.Graveyard,
      "mill",
    ),
});

type Exile = Of<Effect, "exile">;
type Move = Of<Effect, "move">;

const movable = (node: Exile | Move, game: Game, frame: Frame) =>
  named(node, game, frame).filter((id) => !isPlayer(game, id) && !hasStatus(game, id, Status.Ability));

function withCounters(game: Game, { withCounters, faceDown }: Exile | Move, frame: Frame): Placement {
  if (!withCounters && !faceDown) return AS_IT_IS;
  return { faceDown, counters: withCounters && [[withCounters.counter, amountOf(game, withCounters.amount, frame)]] };
}

export const exile = defineEffect({
  kind: "exile",
  // CR 610.3a-b: nothing is exiled "until" a permanent leaves that has already left.
  bind: (node, game, frame) =>
    node.untilSourceLeaves && !isPermanent(game, frame.source) ? NO_IDS : movable(node, game, frame),
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply(node, ids, game, frame) {
    const { source } = frame;
    if (node.untilSourceLeaves)
      game.banished = [
        ...game.banished,
        ...ids.map((id) => ({ source, card: successorOf(id), returnsTo: zoneOf(game, id) })),
      ];
    const moved = moveAll(game, ids, Zone.Exile, "move", withCounters(game, node, frame));
    const isEntering = frame.event?.on === "enter" && frame.event.subject === source && exists(game, source);
    if (isPermanent(game, source) || isIn(game, source, Zone.Stack) || isEntering) linkExiled(game, source, moved);
    return moved;
  },
});

export const move = defineEffect({
  kind: "move",
  bind: (node, game, frame) =>
    movable(node, game, frame).filter((id) => node.to === "library" || zoneOf(game, id) !== zoneNamed(node.to)),
  possible: (node, game, frame) => hasEnough(game, node.what, frame),
  apply(node, ids, game, frame) {
    if (node.to === "library") return putInLibrary(game, node, ids, frame);
    if (node.to !== "battlefield") return moveAll(game, ids, zoneNamed(node.to));
    const [only, another] = performers(node, game, frame);
    const [host = NONE] = node.host ? present(game, node.host, frame, node) : NO_IDS;
    const fits = (id: Id) => canAttach(game, id, host);
    // CR 303.4i, 301.5e: an Aura that can't be attached stays where it is, and an Equipment enters unattached.
    const entering = node.host ? ids.filter((id) => fits(id) || !isAura(game, id)) : ids;
    const placed = (id: Id) => {
      const controller = node.toOwner || only === undefined || another !== undefined ? ownerOf(game, id) : only;
      const { faceDown, counters } = withCounters(game, node, frame);
      const attachedTo = host !== NONE && fits(id) ? host : undefined;
      const becomes = node.becomes && { modifications: node.becomes, frame };
      return Object.assign(entryPlacement(game, controller, node, frame), { faceDown, counters, attachedTo, becomes });
    };
    return commitMoves(
      game,
      entering.map((id) => proposeMove(game, id, Zone.Battlefield, "move", placed(id))),
    );
  },
});

/** Cards that a player has in front of them, from a hand or a library, go in the order that they like. Others' owners arrange them. */
function arrangerOf(game: Game, node: Move, ids: readonly Id[], owner: Seat, frame: Frame): Seat {
  const [only, another] = performers(node, game, frame);
  const wereSeen = ids.some((id) => exists(game, id) || frame.resultOf("choose")?.ids.includes(id));
  return wereSeen && only !== undefined && another === undefined ? only : owner;
}

/** Cards are put in first, and then arranged (CR 401.4). */
function putInLibrary(game: Game, node: Move, ids: readonly Id[], frame: Frame): readonly Id[] {
  const { position } = node;
  const already = ids.filter((id) => zoneOf(game, id) === Zone.Library);
  const moved = moveAll(
    game,
    ids.filter((id) => !already.includes(id)),
    Zone.Library,
    "move",
    { position: position === "shuffled" ? "bottom" : position },
  );
  const cards = [...already, ...moved.map(successorOf).filter((id) => isIn(game, id, Zone.Library))];
  // CR 701.24d: a library is shuffled even if there was nothing to shuffle into it.
  const shufflers =
    position === "shuffled" && (node.who || !mentions(node.what, "target")) ? performers(node, game, frame) : NO_IDS;
  for (const owner of new Set([
    ...ids.map((id) => ownerOf(game, id)),
    ...(node.who || ids.length === 0 ? shufflers : NO_IDS),
  ])) {
    const own = cards.filter((id) => ownerOf(game, id) === owner);
    if (position === "shuffled") shuffleLibrary(game, owner);
    else if (node.randomOrder) {
      rearrange(game, own, { position });
      shuffleCards(game, own);
    } else
      rearrange(
        game,
        pick(
          game,
          question(arrangerOf(game, node, ids, owner, frame), "order", frame, node),
          own,
          own.length,
          own.length,
        ),
        { position },
      );
  }
  return [...already, ...moved];
}
