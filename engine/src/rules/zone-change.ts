import type { EventType } from "../card/index.ts";
import { isFlagged } from "../profile/event-flags.ts";
import { Trait } from "../profile/traits.ts";
import { attachedTo } from "../query/attached.ts";
import { AS_IT_IS, GameEvent, inOneShape, type Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, NONE, successorOf } from "../state/ids.ts";
import { Aspect, Field, Zone } from "../state/layout.ts";
import { note } from "../state/notes.ts";
import { controllerOf, isIn, ownerOf, write, zoneOf } from "../state/objects.ts";
import { playersOf } from "../state/seats.ts";
import { returnBanished } from "./banishment.ts";
import { changed, changedApartFromMana } from "./changed.ts";
import { countersOn, putCounters } from "./counters.ts";
import { earnDesignations } from "./designations.ts";
import { beginOnEntering } from "./durations.ts";
import { addEntryCounters, prepareEntry } from "./entering.ts";
import { shuffleLibrary } from "./library.ts";
import { placeAll } from "./place.ts";
import { isProhibited } from "./prohibitions.ts";
import { mayBeReplaced, type Replacer, replace, runFollowUps } from "./replacements.ts";
import { isExiledFromStack } from "./stack.ts";
import { checkStateTriggers } from "./state-triggers.ts";
import { emit, type Firing, findFirings } from "./triggers.ts";

/** The one path for a change of zone. `cause` is the event's type: discard, sacrifice, draw, destroy. */
export function proposeMove(
  game: Game,
  id: Id,
  to: Zone,
  cause: EventType = "move",
  placement: Placement = AS_IT_IS,
): GameEvent {
  const enters = to === Zone.Battlefield;
  const arrival = inOneShape(placement);
  const event = new GameEvent(
    enters ? "enter" : cause,
    id,
    id,
    enters ? (arrival.controller ?? ownerOf(game, id)) : controllerOf(game, id),
    0,
  );
  event.from = zoneOf(game, id);
  // CR 702.34a: flashback exiles the spell, wherever else it would go.
  event.to = event.from === Zone.Stack && !enters && isExiledFromStack(game, id, to) ? Zone.Exile : to;
  event.placement = arrival;
  // CR 122.1h.
  if (to === Zone.Graveyard && event.from === Zone.Battlefield && countersOn(game, id, "finality") > 0)
    event.to = Zone.Exile;
  return event;
}

/** Moves objects together, and returns those that moved, by their old ids. */
export function moveAll(
  game: Game,
  ids: readonly Id[],
  to: Zone,
  cause: EventType = "move",
  placement: Placement = AS_IT_IS,
): readonly Id[] {
  return commitMoves(
    game,
    ids.map((id) => proposeMove(game, id, to, cause, placement)),
  );
}

/** Returns the new object, or `NONE` if it did not get there. */
export function moveTo(game: Game, id: Id, to: Zone, cause: EventType = "move", placement: Placement = AS_IT_IS): Id {
  commitMoves(game, [proposeMove(game, id, to, cause, placement)]);
  return isIn(game, successorOf(id), to) ? successorOf(id) : NONE;
}

/** Replaces each move against the state before any, commits them together, and then triggers. */
export function commitMoves(game: Game, proposed: readonly GameEvent[]): readonly Id[] {
  const followUps: Replacer[] = [];
  let events = proposed;
  for (const event of proposed) {
    if (!goesAhead(game, event, followUps)) events = events.filter((other) => other !== event);
    else event.placement = inOneShape(event.placement);
  }
  const moved = events.length === 0 ? NO_IDS : commit(game, events);
  if (followUps.length > 0) runFollowUps(game, followUps);
  return moved;
}

function goesAhead(game: Game, event: GameEvent, followUps: Replacer[]): boolean {
  if (game.rules.length > 0 && event.on === "enter" && game.table.restricted.enter && isProhibited(game, event))
    return false;
  if (event.to === Zone.Battlefield && !prepareEntry(game, event)) return false;
  if (!mayBeReplaced(game, event)) return true;
  const { subject } = event;
  const controller = controllerOf(game, subject);
  // CR 614.12: replacements see it under the player who is about to control it.
  write(game, subject, Field.Controller, event.player);
  const happens = replace(game, event, followUps);
  write(game, subject, Field.Controller, controller);
  if (!happens || !isIn(game, subject, event.from as Zone)) return false;
  // It may now be entering as a copy of an Aura.
  return event.to !== Zone.Battlefield || prepareEntry(game, event);
}

function commit(game: Game, events: readonly GameEvent[]): readonly Id[] {
  const firings: Firing[] = [];
  const moved = events.map(({ subject }) => subject);
  let heard = false;
  for (const event of events) {
    if (!isFlagged(game.heard, event)) continue;
    heard = true;
    if (event.from === Zone.Battlefield || event.from === Zone.Graveyard) findFirings(game, event, true, firings);
  }
  if (game.table.remembersAttachments) noteAttachments(game, events);
  const aspects = Aspect.OtherZones | placeAll(game, events);
  if (aspects & Aspect.Mana) changed(game, aspects);
  else changedApartFromMana(game, aspects);
  for (const event of events) {
    if (event.placement.becomes) beginOnEntering(game, successorOf(event.subject), event.placement.becomes);
    if (event.to === Zone.Battlefield) addEntryCounters(game, event);
    else if (event.placement !== AS_IT_IS) finishPlacement(game, event, events);
  }
  if (game.table.traits & Trait.Ascend) for (const seat of playersOf(game)) earnDesignations(game, seat);
  if (heard) emit(game, events.map(asArrival), firings);
  if (game.table.heard.state) checkStateTriggers(game);
  if (game.banished.length > 0) returnBanished(game);
  return moved;
}

function noteAttachments(game: Game, events: readonly GameEvent[]): void {
  for (const { from, subject } of events) {
    const attachments = from === Zone.Battlefield ? attachedTo(game, subject) : NO_IDS;
    if (attachments.length > 0) note(game, subject, { attachments });
  }
}

function asArrival(event: GameEvent): GameEvent {
  const arrival = event.copy();
  arrival.subject = successorOf(event.subject);
  return arrival;
}

function finishPlacement(game: Game, event: GameEvent, batch: readonly GameEvent[]): void {
  const { subject, placement } = event;
  for (const [kind, amount] of placement.counters ?? []) putCounters(game, successorOf(subject), kind, amount);
  if (placement.position !== "shuffled") return;
  const owner = ownerOf(game, subject);
  const isLastForOwner =
    event ===
    batch.findLast((other) => other.placement.position === "shuffled" && ownerOf(game, other.subject) === owner);
  if (isLastForOwner) shuffleLibrary(game, owner);
}
