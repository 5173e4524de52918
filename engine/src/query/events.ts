import type { EventPattern, EventType } from "../card/index.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NONE } from "../state/ids.ts";
import { zoneNamed } from "../state/zones.ts";
import { holds } from "./condition.ts";
import { includes } from "./select.ts";

/** Every change of zone is also a `move`, whatever its cause. */
export const isOfType = (event: GameEvent, type: EventType): boolean =>
  event.on === type || (type === "move" && event.to !== NONE);

/** All but `nth`, which needs the turn's history. */
function fits(game: Game, pattern: EventPattern, event: GameEvent, frame: Frame): boolean {
  const { subject, other, player, from, to, combat } = pattern;
  const detail = pattern.step ?? pattern.counter ?? pattern.designation;
  return (
    isOfType(event, pattern.on) &&
    (detail === undefined || detail === event.detail) &&
    (pattern.level === undefined || pattern.level === event.amount) &&
    (combat === undefined || combat === (event.detail === "combat")) &&
    (from === undefined || zoneNamed(from) === event.from) &&
    (to === undefined || zoneNamed(to) === event.to) &&
    (player === undefined || includes(game, player, event.player, frame)) &&
    (subject === undefined || includes(game, subject, event.subject, frame)) &&
    (other === undefined || includes(game, other, event.other, frame)) &&
    (pattern.while === undefined || holds(game, pattern.while, frame))
  );
}

export function matchesEvent(game: Game, pattern: EventPattern, event: GameEvent, frame: Frame): boolean {
  return (
    fits(game, pattern, event, frame) &&
    (pattern.nth === undefined || pattern.nth === ordinal(game, pattern, event, frame))
  );
}

/** Which of its player's matching events this turn it is, from 1. One that has yet to happen comes after them all. */
function ordinal(game: Game, pattern: EventPattern, event: GameEvent, frame: Frame): number {
  let before = 0;
  for (let past = game.history; past !== null; past = past.earlier) {
    if (past.event === event) before = 0;
    else if (past.event.player === event.player && fits(game, pattern, past.event, frame)) before++;
  }
  return before + 1;
}

export function eventsThisTurn(game: Game, pattern: EventPattern, frame: Frame): GameEvent[] {
  const events: GameEvent[] = [];
  for (let past = game.history; past !== null; past = past.earlier) {
    if (matchesEvent(game, pattern, past.event, frame)) events.push(past.event);
  }
  return events;
}
