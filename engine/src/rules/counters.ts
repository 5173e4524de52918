import { resolvingFor } from "../query/condition.ts";
import { clamp } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Aspect, Field, Stage, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { add, controllerOf, exists, hasStatus, isPermanent, read, write } from "../state/objects.ts";
import { resetComputed } from "../state/rows.ts";
import { changed } from "./changed.ts";
import { isPreventable } from "./damage.ts";
import { unlessReplaced } from "./replacements.ts";
import { reachChapters } from "./sagas.ts";
import { emit } from "./triggers.ts";

const columnFor = (kind: string) =>
  kind === "+1/+1" ? Field.PlusOneCounters : kind === "loyalty" ? Field.Loyalty : null;

/** The counters on an object or player, by kind. */
export function allCountersOn(game: Game, id: Id): Record<string, number> {
  const counters = {
    "+1/+1": read(game, id, Field.PlusOneCounters),
    loyalty: read(game, id, Field.Loyalty),
    ...notesOn(game, id).counters,
  };
  return Object.fromEntries(Object.entries(counters).filter(([, amount]) => amount > 0));
}

/** Of one kind, or of all kinds together. */
export function countersOn(game: Game, id: Id, kind?: string): number {
  if (kind === undefined) {
    const inColumns = read(game, id, Field.PlusOneCounters) + read(game, id, Field.Loyalty);
    const { counters } = notesOn(game, id);
    return counters ? Object.values(counters).reduce((sum, amount) => sum + amount, inColumns) : inColumns;
  }
  const column = columnFor(kind);
  if (column !== null) return read(game, id, column);
  if (!hasStatus(game, id, Status.HasNotes)) return 0;
  const { counters } = notesOn(game, id);
  return counters && Object.hasOwn(counters, kind) ? (counters[kind] as number) : 0;
}

/** Sets a number of counters with no replacement and no event. */
export function setCounters(game: Game, id: Id, kind: string, amount: number): void {
  const change = amount - countersOn(game, id, kind);
  const column = columnFor(kind);
  if (column !== null) write(game, id, column, amount);
  else {
    const { [kind]: _old, ...others } = notesOn(game, id).counters ?? {};
    note(game, id, { counters: amount > 0 ? { ...others, [kind]: amount } : others });
  }
  // CR 122.1a.
  const stats = column === null ? /^([+-]\d+)\/([+-]\d+)$/.exec(kind) : null;
  const each = column === Field.PlusOneCounters ? 1 : 0;
  add(game, id, Field.CounterPower, (stats ? Number(stats[1]) : each) * change);
  add(game, id, Field.CounterToughness, (stats ? Number(stats[2]) : each) * change);
  game.unsettled = true;
  const isModified = hasStatus(game, id, Status.Modified);
  if (!isModified) resetComputed(game, id);
  changed(game, isModified || column === null ? Aspect.Effects : Aspect.Counters);
}

/** Returns how many were put, after replacements. Without `by`, whoever controls what is resolving puts them, or else the object's controller. */
export function putCounters(game: Game, id: Id, kind: string, amount: number, by?: Seat, isEffect = false): number {
  game.recorder?.gives("putCounters", id, amount);
  if (amount <= 0 || !exists(game, id) || rulesOn(game, id, "noCounters").length > 0) return 0;
  const event = new GameEvent(
    "putCounters",
    id,
    by ?? resolvingFor(game) ?? controllerOf(game, id),
    controllerOf(game, id),
    amount,
  );
  event.detail = kind;
  if (isEffect || game.stage === Stage.Resolve) event.from = Zone.Stack;
  let put = 0;
  unlessReplaced(game, event, () => {
    put = event.amount;
    const before = countersOn(game, id, kind);
    setCounters(game, id, kind, clamp(before + put));
    if (kind === "lore") reachChapters(game, id, before);
    if (game.heard.putCounters) emit(game, [event]);
  });
  return put;
}

/** Returns how many there were to remove. */
export function removeCounters(game: Game, id: Id, kind: string, amount: number): number {
  const present = countersOn(game, id, kind);
  const removed = Math.min(present, amount);
  if (removed <= 0) return 0;
  setCounters(game, id, kind, present - removed);
  if (game.heard.removeCounters) {
    const event = new GameEvent("removeCounters", id, NONE, controllerOf(game, id), removed);
    event.detail = kind;
    emit(game, [event]);
  }
  return removed;
}

/** Removes a stun or shield counter in place of what would have happened, if there is one (CR 122.1c-d). */
export const spendCounter = (game: Game, id: Id, kind: "stun" | "shield"): boolean =>
  hasStatus(game, id, Status.HasNotes) && removeCounters(game, id, kind, 1) > 0;

/** Damage dealt at one time to a permanent with a shield counter is all prevented by that one counter. */
export function pastShields(game: Game, events: GameEvent[]): GameEvent[] {
  if (!events.some(({ other }) => hasStatus(game, other, Status.HasNotes))) return events;
  const shielded = [...new Set(events.map(({ other }) => other))].filter(
    (id) => isPermanent(game, id) && spendCounter(game, id, "shield"),
  );
  return events.filter((event) => !shielded.includes(event.other) || !isPreventable(game, event));
}
