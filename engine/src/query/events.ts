import type { EventPattern, EventType, Selector } from "../card/index.ts";
import { type FullPattern, inFull } from "../profile/full-pattern.ts";
import { looksBack } from "../profile/listener.ts";
import { once } from "../profile/once.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { hasStatus, lastKnown, ownerOf, zoneOf } from "../state/objects.ts";
import { zoneNamed } from "../state/zones.ts";
import { holds } from "./condition.ts";
import { classOf } from "./filter.ts";
import { includes } from "./select.ts";

/** Every change of zone is also a `move`, whatever its cause. */
export const isOfType = (event: GameEvent, type: EventType): boolean =>
  event.on === type || (type === "move" && event.to !== NONE);

/**
 * What left the battlefield is judged as it was there (CR 603.10a): a move's `other` is the object before it. A
 * filter's candidate is the object after it, of which the filter asks where it came from.
 */
const subjectFor = (pattern: EventPattern, event: GameEvent): Id =>
  event.from === Zone.Battlefield && looksBack(pattern) && pattern.subject !== "candidate"
    ? event.other
    : event.subject;

/** Events that happen to spells and cards as well as to permanents. */
const FROM_ANY_ZONE = new Set<EventType>(["damage", "target", "putCounters", "removeCounters", "activate"]);

/** "A creature" is a permanent, and "a spell" is not (CR 109.2). Only a source of damage may be anywhere. */
function isWhereItSays(game: Game, pattern: EventPattern, named: Selector, id: Id, frame: Frame): boolean {
  if (typeof named === "string") return true;
  if (named.kind === "union")
    return named.of.some((part) => includes(game, part, id, frame) && isWhereItSays(game, pattern, part, id, frame));
  if (named.kind !== "all" || (pattern.on === "damage" && !named.filter.zone)) return true;
  const row = lastKnown(game, id);
  const { zone } = classOf(named.filter);
  if (zoneOf(game, row) !== Zone.Gone) return zoneOf(game, row) === zone;
  return zone === Zone.Battlefield
    ? hasStatus(game, row, Status.WasPermanent)
    : zone === Zone.Stack && hasStatus(game, row, Status.WasSpell | Status.Ability);
}

/** All but `nth` and `first`, which need the turn's history, and the total of a batch. */
export function fitsEvent(game: Game, pattern: FullPattern, event: GameEvent, frame: Frame): boolean {
  const { subject, other, either, player, owner, from, notFrom, to, combat, atLeast } = pattern;
  const detail = pattern.step ?? pattern.counter ?? pattern.designation;
  return (
    isOfType(event, pattern.on) &&
    (detail === undefined || detail === event.detail) &&
    (pattern.level === undefined || pattern.level === event.amount) &&
    (combat === undefined || combat === (event.detail === "combat")) &&
    (from === undefined || zoneNamed(from) === event.from) &&
    (notFrom === undefined || zoneNamed(notFrom) !== event.from) &&
    (to === undefined || zoneNamed(to) === event.to) &&
    (atLeast === undefined || pattern.batch === true || event.amount >= atLeast) &&
    (player === undefined || includes(game, player, event.player, frame)) &&
    (owner === undefined || includes(game, owner, ownerOf(game, event.subject), frame)) &&
    (subject === undefined || includes(game, subject, subjectFor(pattern, event), frame)) &&
    (subject === undefined ||
      !FROM_ANY_ZONE.has(pattern.on) ||
      isWhereItSays(game, pattern, subject, event.subject, frame)) &&
    (other === undefined || includes(game, other, event.other, frame)) &&
    (either === undefined ||
      includes(game, either, event.subject, frame) ||
      includes(game, either, event.other, frame)) &&
    (pattern.while === undefined || holds(game, pattern.while, frame))
  );
}

export function matchesEvent(game: Game, pattern: FullPattern, event: GameEvent, frame: Frame): boolean {
  if (!fitsEvent(game, pattern, event, frame)) return false;
  const nth = pattern.first ? 1 : pattern.nth;
  return nth === undefined || nth === ordinal(game, pattern, event, frame);
}

/** Which of this turn's matching events it is, from 1. One that has yet to happen comes after them all. */
function ordinal(game: Game, pattern: FullPattern, event: GameEvent, frame: Frame): number {
  let before = 0;
  for (let past = game.history; past !== null; past = past.earlier) {
    if (past.event === event) before = 0;
    else if ((pattern.first || past.event.player === event.player) && fitsEvent(game, pattern, past.event, frame))
      before++;
  }
  return before + 1;
}

const ofAnyAmount = once((pattern: EventPattern) => ({ ...pattern, atLeast: undefined }));

/** "Was dealt 3 or more damage this turn" adds up what one recipient took, and "dealt" what one source gave. */
export function hasHappened(game: Game, pattern: EventPattern, frame: Frame): boolean {
  const { atLeast } = pattern;
  if (pattern.on !== "damage" || atLeast === undefined) return eventsThisTurn(game, pattern, frame).length > 0;
  const totals = new Map<Id, number>();
  for (const event of eventsThisTurn(game, ofAnyAmount(pattern), frame)) {
    const id = pattern.subject === undefined ? event.other : event.subject;
    totals.set(id, (totals.get(id) ?? 0) + event.amount);
  }
  return [...totals.values()].some((total) => total >= atLeast);
}

export function eventsThisTurn(game: Game, stated: EventPattern, frame: Frame): GameEvent[] {
  const events: GameEvent[] = [];
  const pattern = inFull(stated);
  for (let past = game.history; past !== null; past = past.earlier) {
    if (past.event.on === "step" && past.event.detail === pattern.since) break;
    // A cast's amount is its place among the turn's spells.
    if (pattern.earlier && past.event.amount >= (frame.event?.amount ?? 0)) continue;
    if (matchesEvent(game, pattern, past.event, frame)) events.push(past.event);
  }
  return events;
}
