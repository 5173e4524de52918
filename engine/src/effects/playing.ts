import type { Effect, Filter, Of } from "../card/index.ts";
import { chooseAmong, pick, question } from "../choice/ask.ts";
import type { Move } from "../choice/decision.ts";
import { gains } from "../keywords/parts.ts";
import { ActionKind } from "../profile/action.ts";
import { once } from "../profile/once.ts";
import { noteRead } from "../query/characteristics.ts";
import { type Choice, mostPicked } from "../query/choose.ts";
import { classOf } from "../query/filter.ts";
import { canCast } from "../rules/casting/cast.ts";
import { fitsAsPlayed, isPermitted, type Permission } from "../rules/casting/permissions.ts";
import { afterCreating, cease } from "../rules/created.ts";
import { canPlayLand } from "../rules/land-plays.ts";
import { makeMove } from "../rules/moves.ts";
import { addToSpell } from "../rules/stack.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, successorOf } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { exists, isCreature, isPlayer, zoneOf } from "../state/objects.ts";
import { readCard } from "../state/recorder.ts";
import { createObject } from "../state/rows.ts";
import { byEach, hasEnough, named, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";

/** Playing cards during a resolution (CR 608.2g). */

export type Cast = Of<Effect, "cast">;

const permissionOf = once(
  ({ free, cost, using, orPlay, exileAfter, anyMana }: Cast): Permission => ({
    kind: "mayPlay",
    spellsOnly: orPlay ? undefined : true,
    free,
    cost,
    using,
    exileAfter,
    anyMana,
  }),
);

/** With `filter`, only as a spell that fits it. */
export function waysToCast(game: Game, node: Cast, object: Id, frame: Frame, filter?: Filter): Move[] {
  if (
    isPlayer(game, object) ||
    !exists(game, object) ||
    zoneOf(game, object) === Zone.Battlefield ||
    zoneOf(game, object) === Zone.Stack
  )
    return [];
  const seat = frame.actor;
  const permission = permissionOf(node);
  noteRead(game, object);
  return readCard(game, object)
    .actions.filter((action) => isPermitted(game, object, action, permission))
    .filter((action) => !filter || fitsAsPlayed(game, filter, object, action, frame))
    .map((action) => ({ object, action, permission }))
    .filter((move) =>
      // CR 305.2a, 305.3.
      move.action.kind === ActionKind.PlayLand
        ? seat === game.active && canPlayLand(game, seat, move)
        : canCast(game, seat, move),
    );
}

/** CR 702.62a. */
const HASTE: readonly Effect[] = [
  {
    kind: "modify",
    what: "self",
    modifications: [gains("haste")],
    duration: { kind: "while", condition: { kind: "exists", filter: { among: "self", controller: "you" } } },
  },
];

/** Says whether it was played. */
export function play(game: Game, node: Cast, card: Id, frame: Frame, filter?: Filter): boolean {
  const ways = waysToCast(game, node, card, frame, filter);
  if (ways.length === 0) return false;
  const describe = ({ action }: Move) => ({
    word: action.ability?.kind === "alternativeCost" ? (action.ability.name ?? action.face.name) : action.face.name,
  });
  const move = chooseAmong(game, question(frame.actor, "face", frame, node), ways, describe);
  makeMove(game, frame.actor, move);
  const spell = successorOf(card);
  if (node.haste && isCreature(game, spell)) addToSpell(game, spell, HASTE);
  return true;
}

/** CR 707.12. Says whether the copy was cast. One that is not ceases to exist. */
function castCopy(game: Game, node: Cast, card: Id, frame: Frame): boolean {
  const copy = createObject(game, readCard(game, card), frame.actor, Zone.Exile, Status.Token);
  afterCreating(game, copy);
  const isCast = play(game, node, copy, frame);
  if (!isCast) cease(game, copy);
  return isCast;
}

const choiceOf = ({ what, copy }: Cast) => (!copy && typeof what !== "string" && what.kind === "choose" ? what : null);

/** A choice is among the cards that can be cast as such a spell. */
function castable(game: Game, node: Cast, filter: Filter, frame: Frame): Id[] {
  const cards = classOf(placeOf(filter)).members(game, frame);
  return cards.filter((id) => waysToCast(game, node, id, frame, filter).length > 0);
}

const placeOf = once(
  ({ zone, controller, owner, among }: Filter): Filter => ({
    ...(zone && { zone }),
    ...(controller && { controller }),
    ...(owner && { owner }),
    ...(among && { among }),
  }),
);

/** One at a time, as each may use up mana or targets that the next would need. */
function castChosen(game: Game, node: Cast, choice: Choice, filter: Filter, frame: Frame): Id[] {
  const played: Id[] = [];
  for (let left = mostPicked(game, choice, frame); left > 0; left--) {
    const [card] = pick(
      game,
      question(frame.actor, "choose", frame, node),
      castable(game, node, filter, frame),
      choice.upTo ? 0 : 1,
      1,
    );
    if (card === undefined || !play(game, node, card, frame, filter)) break;
    played.push(card);
  }
  return played;
}

/** Of several, the player picks the order, and may stop after any (CR 608.2g). */
function castNamed(game: Game, node: Cast, cards: readonly Id[], frame: Frame): Id[] {
  const played: Id[] = [];
  for (let left = cards; left.length > 0; ) {
    const [card] = pick(game, question(frame.actor, "choose", frame, node), left, played.length > 0 ? 0 : 1, 1);
    if (card === undefined) break;
    if ((node.copy ? castCopy : play)(game, node, card, frame)) played.push(card);
    left = left.filter((other) => other !== card && exists(game, other));
  }
  return played;
}

export const cast = defineEffect({
  kind: "cast",
  bind: (node, game, frame) => (choiceOf(node) ? NO_IDS : named(node, game, frame)),
  possible(node, game, frame) {
    const filter = choiceOf(node)?.filter;
    if (filter) return castable(game, node, filter, frame).length > 0;
    return hasEnough(game, node.what, frame, NONE, (id) => waysToCast(game, node, id, frame).length > 0);
  },
  apply(node, cards, game, frame) {
    const choice = choiceOf(node);
    return byEach(node, performers(node, game, frame), frame, () =>
      choice?.filter ? castChosen(game, node, choice, choice.filter, frame) : castNamed(game, node, cards, frame),
    );
  },
});
