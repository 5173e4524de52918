import type { Selector } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat, slotOf, successorOf } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { lastNotesOn, notesOn } from "../state/notes.ts";
import {
  defenderOf,
  exists,
  hasStatus,
  hostOf,
  isIn,
  isPermanent,
  isPlayer,
  lastControllerOf,
  lastKnown,
  ownerOf,
} from "../state/objects.ts";
import { opponentsOf, playersOf, protectorOf, seatAfter } from "../state/seats.ts";
import { countIn, objectsIn } from "../state/zones.ts";
import { candidate, holdsOf } from "./candidate.ts";
import { chosenFor } from "./characteristics.ts";
import { chooseFor } from "./choose.ts";
import { eventsThisTurn } from "./events.ts";
import { classOf, matches } from "./filter.ts";
import { evaluate } from "./quantity.ts";

const one = (id: Id | undefined): readonly Id[] => (id === undefined || id === NONE ? NO_IDS : [id]);

const distinct = (ids: readonly Id[]): readonly Id[] => (ids.length < 2 ? ids : [...new Set(ids)]);

/** What a selector names, for reading: an id may be of an object that has since moved. To act, see `effects/bind.ts`. */
export function select(game: Game, selector: Selector, frame: Frame): readonly Id[] {
  if (typeof selector === "string") return selectNamed(game, selector, frame);
  switch (selector.kind) {
    case "target":
    case "targeted":
      return frame.targets[selector.id] ?? NO_IDS;
    case "all":
      return classOf(selector.filter).members(game, frame);
    case "choose":
      return chooseFor(game, selector, frame, null, NONE);
    case "top": {
      const owners = selector.of ? select(game, selector.of, frame) : [frame.actor];
      const count = evaluate(game, selector.count, frame);
      const topOf = (seat: Seat) =>
        objectsIn(game, seat, Zone.Library, selector.allBut ? countIn(game, seat, Zone.Library) - count : count);
      return owners.length === 1 ? topOf(owners[0] as Seat) : owners.flatMap(topOf);
    }
    case "result": {
      const ids = frame.resultOf(selector.of)?.ids ?? NO_IDS;
      return selector.buried ? ids.filter((id) => wasBuried(game, id)) : ids;
    }
    case "those": {
      const { filter, where } = selector;
      return select(game, selector.of, frame).filter(
        (id) => (!filter || matches(game, filter, id, frame)) && (!where || holdsOf(game, where, id, frame)),
      );
    }
    case "involved":
      return distinct(eventsThisTurn(game, selector.event, frame).map(({ subject }) => subject));
    case "attackedBy": {
      const attackers = select(game, selector.of, frame).map((id) => lastKnown(game, id));
      return distinct(
        attackers.filter((id) => hasStatus(game, id, Status.Attacking)).map((id) => defenderOf(game, id)),
      );
    }
    case "granter":
      // A static ability, which has no entry and no results, does not use last known information (CR 611.3a).
      return frame.entry === NONE && frame.results === null && !exists(game, selector.object ?? NONE)
        ? NO_IDS
        : one(selector.object);
    case "controllerOf":
      return distinct(select(game, selector.of, frame).map((id) => lastControllerOf(game, id)));
    case "ownerOf":
      return distinct(select(game, selector.of, frame).map((id) => ownerOf(game, id)));
    case "union":
      return distinct(selector.of.flatMap((part) => select(game, part, frame)));
  }
}

function selectNamed(game: Game, name: Extract<Selector, string>, frame: Frame): readonly Id[] {
  switch (name) {
    case "self":
      return [frame.source];
    case "you":
      return [frame.controller];
    case "opponents":
      return opponentsOf(game, frame.controller);
    case "players":
      return playersOf(game);
    case "activePlayer":
      return [game.active];
    case "defendingPlayer":
      return [defendingPlayer(game, frame)];
    case "attached":
      return one(hostOf(game, lastKnown(game, frame.source)));
    case "eventSubject":
      return frame.resultOf("batch")?.ids ?? one(frame.event?.subject);
    case "eventOther":
      return one(frame.event?.other);
    case "eventPlayer":
      return one(frame.event?.player);
    case "each":
      return one(frame.each);
    case "dealer":
      return one(frame.dealer);
    case "candidate":
      return one(candidate());
    case "chosenPlayer": {
      const seat = chosenFor(game, frame, "player");
      return seat === "" ? NO_IDS : [Number(seat)];
    }
    case "linkedPlayer":
      return one(lastNotesOn(game, frame.source).linkedPlayer);
    case "convokers":
      return lastNotesOn(game, frame.source).convokers ?? NO_IDS;
    case "chosenObject":
      return (lastNotesOn(game, frame.source).chosenObjects ?? NO_IDS).filter((id) => exists(game, id));
    case "haunted":
      return one(notesOn(game, frame.source).haunts);
    case "pair": {
      const { pairedWith = NONE } = notesOn(game, frame.source);
      return isPermanent(game, pairedWith) ? [frame.source, pairedWith] : NO_IDS;
    }
    case "rest":
      return rest(game, frame);
    case "linked":
      return (lastNotesOn(game, frame.source).linked ?? NO_IDS).filter((id) => isIn(game, id, Zone.Exile));
  }
}

/** A card that a replacement sent elsewhere is still there. */
const wasBuried = (game: Game, id: Id) => !exists(game, successorOf(id)) || isIn(game, successorOf(id), Zone.Graveyard);

/** CR 508.5. */
function defendingPlayer(game: Game, frame: Frame): Seat {
  const attacker = lastKnown(game, frame.event?.on === "attack" ? frame.event.subject : frame.source);
  return hasStatus(game, attacker, Status.Attacking)
    ? protectorOf(game, defenderOf(game, attacker))
    : seatAfter(game, game.active);
}

/** The latest group that was looked at, or else revealed, less those that later instructions moved. */
function rest(game: Game, frame: Frame): readonly Id[] {
  const group = frame.resultOf("look") ?? frame.resultOf("reveal") ?? frame.resultOf("search");
  const moved = new Set<Id>();
  for (let result = frame.results; result !== null && result !== group; result = result.earlier) {
    if (result.kind === "move") for (const id of result.ids) moved.add(id);
  }
  return (group?.ids ?? NO_IDS).filter((id) => exists(game, id) && !moved.has(id));
}

/** The object that `id` has become, if the ability may follow it there (CR 400.7); else `NONE`. */
export function follow(game: Game, id: Id, frame: Frame): Id {
  let now = id;
  while (!exists(game, now)) {
    now = successorOf(now);
    if (!frame.trail.includes(now)) return NONE;
  }
  return now;
}

/** Whether a selector names this object or player. A class is asked about the object wherever it is, or as it last was. */
export function includes(game: Game, selector: Selector, id: Id, frame: Frame): boolean {
  if (id === NONE) return false;
  if (selector === "self" && id === frame.source) return true;
  if (selector === "you") return id === frame.controller;
  if (selector === "opponents") return isPlayer(game, id) && id !== frame.controller;
  if (selector === "players") return isPlayer(game, id);
  if (typeof selector !== "string") {
    if (selector.kind === "all") return matches(game, selector.filter, id, frame);
    if (selector.kind === "union") return selector.of.some((part) => includes(game, part, id, frame));
  }
  for (const named of select(game, selector, frame)) {
    if (named === id || (slotOf(named) === slotOf(id) && frame.trail.includes(id))) return true;
  }
  return false;
}
