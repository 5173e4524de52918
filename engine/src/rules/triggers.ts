import type { EventPattern, EventType } from "../card/index.ts";
import { Type } from "../profile/bits.ts";
import { flagFor, isFlagged } from "../profile/event-flags.ts";
import { type FullPattern, inFull } from "../profile/full-pattern.ts";
import { type Listener, looksBack } from "../profile/listener.ts";
import { holds } from "../query/condition.ts";
import { fitsEvent, isOfType, matchesEvent } from "../query/events.ts";
import { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, successorOf } from "../state/ids.ts";
import { Aspect, Zone } from "../state/layout.ts";
import { note, noteUse, usesThisTurn } from "../state/notes.ts";
import { exists, lastKnown, profileOf, typesOf } from "../state/objects.ts";
import type { DelayedTrigger } from "../state/records.ts";
import { remember } from "../state/rows.ts";
import { isAura } from "./attachments.ts";
import { changed } from "./changed.ts";
import { frameOf, worksWhereItIs } from "./listeners.ts";
import { timesTriggered } from "./times-triggered.ts";

/** An ability whose event has happened. */
export interface Firing {
  readonly cause: Listener<"triggered"> | DelayedTrigger;
  readonly pattern: FullPattern;
  readonly frame: Frame;
  /** Simultaneous events with the same group fire it once. `NONE` stands alone. */
  readonly group: number;
  readonly times: number;
}

/** Reports one event, if anything in the game could care. */
export function announce(game: Game, on: EventType, subject: Id, other: Id, player: Seat, amount = 0): void {
  if (flagFor(game.heard, on)) emit(game, [new GameEvent(on, subject, other, player, amount)]);
}

/** Reports simultaneous events that have just happened. `firings` holds those that looked back in time. */
export function emit(game: Game, events: readonly GameEvent[], firings: Firing[] = []): void {
  for (const event of events) record(game, event);
  const watchers = events.length > FEW_EVENTS ? watchersOf(game, events) : game.watching;
  for (const event of events) findFirings(game, event, false, firings, watchers);
  for (const firing of firings) {
    const { atLeast = 0, perUnit } = firing.pattern;
    const { amount } = firing.frame.event as GameEvent;
    if (amount < atLeast) continue;
    const units = perUnit ? Math.min(amount, game.limits.actionsPerTurn) : 1;
    for (let times = units * firing.times; times > 0; times--) fire(game, firing);
  }
}

const FEW_EVENTS = 8;

/** Those that may care about some event of a large batch, so that a crowd of each does not cost their product. */
function watchersOf(game: Game, events: readonly GameEvent[]): Id[] {
  const happened = new Set(events.map(({ on }) => on));
  const types = events.reduce((all, event) => all | typesIn(game, event), 0);
  const mayCare = (trigger: Listener<"triggered">) =>
    mayFit(trigger, types) && (trigger.on === "move" || happened.has(trigger.on));
  return game.watching.filter((source) => profileOf(game, source).triggers.some(mayCare));
}

const typesIn = (game: Game, { subject }: GameEvent) =>
  subject === NONE ? 0 : typesOf(game, lastKnown(game, subject));

const mayFit = ({ entrantTypes }: Listener<"triggered">, types: number) =>
  entrantTypes === 0 || (types & (entrantTypes | Type.Unknown)) !== 0;

function record(game: Game, event: GameEvent): void {
  game.observer?.(game, event);
  const { remembered, marksDamage } = game.table;
  if (marksDamage && event.on === "damage" && exists(game, event.subject))
    note(game, event.subject, { dealtDamage: true });
  if (!isFlagged(remembered, event)) return;
  game.history = { event, earlier: game.history };
  // The card may have gone on to a hidden zone by the time that anything asks what it was.
  if (event.to === Zone.Graveyard && game.table.remembersCards && exists(game, event.subject))
    remember(game, event.subject);
  changed(game, Aspect.History);
}

/** With `beforeMove`, the event is a move about to happen, and only abilities that look back see it (CR 603.10a). */
export function findFirings(
  game: Game,
  event: GameEvent,
  beforeMove: boolean,
  firings: Firing[],
  watchers = game.watching,
): void {
  const { subject } = event;
  if (exists(game, subject)) {
    const followsIt = event.to !== NONE || event.on === "cast" || event.on === "cycle";
    for (const trigger of profileOf(game, subject).triggers) {
      if (
        trigger.own &&
        waitsFor(trigger, event, beforeMove) &&
        (followsIt || worksWhereItIs(game, subject, trigger))
      ) {
        consider(game, trigger, trigger.pattern, frameOf(game, subject, event), firings);
      }
    }
  }
  for (const source of watchers) {
    for (const trigger of profileOf(game, source).triggers) {
      if (trigger.own || !waitsFor(trigger, event, beforeMove)) continue;
      if (worksWhereItIs(game, source, trigger) && mayFit(trigger, typesIn(game, event))) {
        consider(game, trigger, trigger.pattern, frameOf(game, source, event), firings);
      }
    }
  }
  for (const delayed of game.delayed) {
    if (!isOfType(event, delayed.event.on) || looksBack(delayed.event) !== beforeMove) continue;
    if (delayed.notThisTurn && delayed.turn === game.turn) continue;
    const frame = delayed.frame.copy();
    frame.event = event;
    consider(game, delayed, inFull(delayed.event), frame, firings);
  }
}

const waitsFor = (trigger: Listener<"triggered">, event: GameEvent, beforeMove: boolean) =>
  trigger.looksBack === beforeMove &&
  isOfType(event, trigger.on) &&
  (trigger.pattern.step ?? event.detail) === event.detail;

/** Damage dealt by one source, or to one recipient, at one time is one event to an ability that names only that side. So are blocks. */
function groupOf(pattern: EventPattern, event: GameEvent): number {
  if (pattern.batch) return 0;
  if (pattern.on !== "damage" && pattern.on !== "block") return NONE;
  return pattern.other === undefined ? event.subject : pattern.subject === undefined ? event.other : NONE;
}

function consider(game: Game, cause: Firing["cause"], pattern: FullPattern, frame: Frame, firings: Firing[]): void {
  const event = frame.event as GameEvent;
  // "One or more … for the first time each turn" takes in the whole of the first batch.
  const joinsFirst =
    pattern.first &&
    pattern.batch &&
    firings.some((other) => other.cause === cause && other.frame.source === frame.source);
  if (!(joinsFirst ? fitsEvent : matchesEvent)(game, pattern, event, frame)) return;
  const times = game.table.changesTriggering
    ? timesTriggered(game, event, "ability" in cause ? frame.source : NONE)
    : 1;
  if (times === 0) return;
  // CR 400.7e: it can find what the object becomes.
  if (event.to !== NONE && looksBack(pattern)) frame.trail = [...frame.trail, successorOf(event.subject)];
  // CR 400.7f: and an Aura can find itself in the graveyard once what it enchanted has left.
  if (event.from === Zone.Battlefield && pattern.subject === "attached" && isAura(game, frame.source))
    frame.trail = [...frame.trail, successorOf(frame.source)];
  // CR 702.37f: the X of the special action.
  if (event.on === "turnFaceUp" || event.on === "cycle") frame.x = event.amount;

  // Events with no amount of their own are counted: "one or more cards … that many".
  if (pattern.batch && event.amount === 0) frame.event = Object.assign(event.copy(), { amount: 1 });

  const group = groupOf(pattern, event);
  const same =
    group === NONE
      ? undefined
      : firings.find((other) => other.cause === cause && other.group === group && other.frame.source === frame.source);
  if (same) join(same.frame, frame);
  else firings.push({ cause, pattern, frame, group, times });
}

function join(first: Frame, another: Frame): void {
  const [total, event] = [(first.event as GameEvent).copy(), another.event as GameEvent];
  const subjects = first.resultOf("batch")?.ids ?? [total.subject];
  total.amount += event.amount;
  first.event = total;
  first.trail = [...first.trail, ...another.trail];
  if (!subjects.includes(event.subject)) first.record("batch", [...subjects, event.subject], 0);
}

function fire(game: Game, { cause, frame }: Firing): void {
  if (!("ability" in cause)) {
    if (!game.delayed.includes(cause)) return;
    if (cause.once) game.delayed = game.delayed.filter((other) => other !== cause);
    // A step has no objects to speak of: "that card" is still the one from the event that set this up (CR 603.7c).
    if (cause.event.on === "step") frame.event = cause.frame.event ?? frame.event;
    game.pendingTriggers.push({ effects: cause.effects, condition: null, frame });
    return;
  }
  const { ability } = cause;
  if (ability.condition && !holds(game, ability.condition, frame)) return;
  if (ability.perTurn !== undefined && exists(game, frame.source)) {
    if (usesThisTurn(game, frame.source, ability) >= ability.perTurn) return;
    noteUse(game, frame.source, ability);
  }
  game.pendingTriggers.push({ effects: ability.effects, condition: ability.condition ?? null, frame });
}
