import type { Effect, Selector } from "../card/index.ts";
import { candidatesFor, chooseFor, mostPicked } from "../query/choose.ts";
import { classOf } from "../query/filter.ts";
import { amountOf } from "../query/quantity.ts";
import { follow, select } from "../query/select.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../state/ids.ts";
import { controllerOf, exists, isPermanent, isPlayer } from "../state/objects.ts";

/** The bindings that effects share. */

export function nothing(): readonly Id[] {
  return NO_IDS;
}

type Performed = Effect & { readonly who?: Selector };

/** What a selector names that is still there to act on. A `holder` limits a class or a choice to that player's own. */
export function present(
  game: Game,
  selector: Selector,
  frame: Frame,
  node: Effect,
  holder: Seat = NONE,
): readonly Id[] {
  if (typeof selector !== "string") {
    const { kind } = selector;
    if (kind === "choose") return chooseFor(game, selector, frame, node, holder);
    if (kind === "all") return classOf(selector.filter).members(game, frame, [], Number.POSITIVE_INFINITY, holder);
    if (kind === "union") return presentInAll(game, selector.of, frame, node, holder);
  }
  const named = select(game, selector, frame);
  return named.every((id) => exists(game, id))
    ? named
    : named.map((id) => follow(game, id, frame)).filter((id) => id !== NONE);
}

/** "A creature and a land" are two objects, though one that is merely chosen may stand for both. */
function presentInAll(game: Game, parts: readonly Selector[], frame: Frame, node: Effect, holder: Seat): readonly Id[] {
  const ids: Id[] = [];
  for (const part of parts) {
    const isApart = typeof part !== "string" && part.kind === "choose" && node.kind !== "choose";
    ids.push(...(isApart ? chooseFor(game, part, frame, node, holder, ids) : present(game, part, frame, node, holder)));
  }
  return [...new Set(ids)];
}

export const permanents = (game: Game, selector: Selector, frame: Frame, node: Effect): readonly Id[] =>
  namedByEach(game, selector, frame, node).filter((id) => isPermanent(game, id));

/** Each as the permanent that it now is, or else by its old id, for its last known information. */
export const presentOrGone = (game: Game, selector: Selector, frame: Frame): readonly Id[] =>
  select(game, selector, frame).map((id) => {
    const now = follow(game, id, frame);
    return isPermanent(game, now) ? now : id;
  });

/** The players who carry out an instruction. */
export function performers(node: Performed, game: Game, frame: Frame): readonly Seat[] {
  return node.who === undefined
    ? [frame.actor]
    : present(game, node.who, frame, node).filter((id) => isPlayer(game, id));
}

/** Runs `act` with one of an instruction's players in hand: they make its choices, and `"each"` names them. */
export function asPlayer<Result>(node: Performed, seat: Seat, frame: Frame, act: () => Result): Result {
  if (node.who === undefined) return act();
  const { actor, each } = frame;
  frame.actor = frame.each = seat;
  const result = act();
  frame.actor = actor;
  frame.each = each;
  return result;
}

/** What each player does with an instruction, in turn order, gathered into one list (CR 101.4). */
export function byEach(
  node: Performed,
  seats: readonly Seat[],
  frame: Frame,
  act: (seat: Seat) => readonly Id[],
): readonly Id[] {
  if (seats.length === 1) return asPlayer(node, seats[0] as Seat, frame, () => act(seats[0] as Seat));
  return [...new Set(seats.flatMap((seat) => asPlayer(node, seat, frame, () => act(seat))))];
}

/** What a selector names, as each of the instruction's players chooses it. */
export const namedByEach = (game: Game, selector: Selector, frame: Frame, node: Performed): readonly Id[] =>
  node.who === undefined
    ? present(game, selector, frame, node)
    : byEach(node, performers(node, game, frame), frame, () => present(game, selector, frame, node));

type Acting = Performed & { readonly what: Selector };

/** `what`, as each of the instruction's players names or chooses it. */
export const named = (node: Acting, game: Game, frame: Frame): readonly Id[] =>
  namedByEach(game, node.what, frame, node);

/** Those of them that are permanents. */
export function namedPermanents(node: Acting, game: Game, frame: Frame): readonly Id[] {
  return permanents(game, node.what, frame, node);
}

/** The same as `named`, where each player can only give up their own. */
export function ownNamed(node: Acting, game: Game, frame: Frame): readonly Id[] {
  return byEach(node, performers(node, game, frame), frame, (seat) =>
    present(game, node.what, frame, node, seat).filter((id) => controllerOf(game, id) === seat),
  );
}

/** Whether a selector names all that it asks for, counting only what passes `test`. It chooses nothing. */
export function hasEnough(
  game: Game,
  selector: Selector,
  frame: Frame,
  holder: Seat = NONE,
  test: ((id: Id) => boolean) | null = null,
): boolean {
  if (typeof selector !== "string") {
    const { kind } = selector;
    if (kind === "all") return true;
    if (kind === "union") return selector.of.every((part) => hasEnough(game, part, frame, holder, test));
    if (kind === "top") return select(game, selector, frame).length >= amountOf(game, selector.count, frame);
    if (kind === "choose") {
      const needed = selector.upTo ? 0 : mostPicked(game, selector, frame);
      return (
        (test === null
          ? candidatesFor(game, selector, frame, holder, needed)
          : candidatesFor(game, selector, frame, holder).filter(test)
        ).length >= needed
      );
    }
  }
  for (const id of select(game, selector, frame)) {
    const now = follow(game, id, frame);
    if (now !== NONE && (holder === NONE || controllerOf(game, now) === holder) && (test === null || test(now)))
      return true;
  }
  return false;
}

/** Notes who carried out an instruction, for "each player who does". */
export const recordDoers = (frame: Frame, doers: readonly Seat[]): void => frame.record("doers", doers, doers.length);
