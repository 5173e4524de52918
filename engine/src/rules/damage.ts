import { Keyword, Type } from "../profile/bits.ts";
import { clamp } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Field, Status } from "../state/layout.ts";
import {
  damageOn,
  hasKeyword,
  hasType,
  isPermanent,
  isPlayer,
  keywordsOf,
  lastControllerOf,
  lastKnown,
  profileOf,
  setStatus,
  toughnessOf,
  write,
} from "../state/objects.ts";
import { lifeOf } from "../state/seats.ts";
import { pastShields, putCounters, removeCounters } from "./counters.ts";
import { gainLife, loseLife } from "./life.ts";
import { isProtectedFrom } from "./protection.ts";
import { type Replacer, replace, runFollowUps } from "./replacements.ts";
import { emit } from "./triggers.ts";

/** CR 120.1. */
export const canTakeDamage = (game: Game, id: Id): boolean =>
  isPlayer(game, id) || (isPermanent(game, id) && hasType(game, id, Type.Creature | Type.Planeswalker | Type.Battle));

export function proposeDamage(game: Game, source: Id, recipient: Id, amount: number, combat = false): GameEvent {
  const event = new GameEvent("damage", source, recipient, lastControllerOf(game, source), amount);
  if (combat) event.detail = "combat";
  return event;
}

/**
 * The one path for damage: a batch is replaced, dealt and then reported (CR 120.4). Returns the total dealt.
 * It adds to `dealt`, all of which counts as one event, and is reported once its last part has been dealt.
 */
export function dealDamage(game: Game, proposed: readonly GameEvent[], dealt: GameEvent[] = [], isLast = true): number {
  const followUps: Replacer[] = [];
  const unprevented: GameEvent[] = [];
  let total = 0;
  for (const event of proposed) {
    const { amount } = event;
    if (getsThrough(game, event, followUps, unprevented)) unprevented.push(event);
    game.recorder?.gives("damage", event.other, amount);
  }
  const events = pastShields(game, unprevented);
  for (const event of events) {
    const keywords = keywordsOf(game, lastKnown(game, event.subject));
    applyResults(game, event, keywords);
    if (event.detail === "combat" && isPlayer(game, event.other))
      putCounters(game, event.other, "poison", profileOf(game, event.subject).toxic, event.player);
    total += event.amount;
    dealt.push(event);
  }
  if (isLast && dealt.some((event) => hasLifelink(game, event))) gainFromLifelink(game, dealt);
  if (isLast && game.heard.damage) emit(game, dealt);
  if (followUps.length > 0) runFollowUps(game, followUps);
  return clamp(total);
}

/** CR 615.12. */
export const isPreventable = (game: Game, { subject, player, detail }: GameEvent): boolean =>
  detail !== "unpreventable" &&
  [...rulesOn(game, subject, "unpreventable"), ...rulesOn(game, player, "unpreventable")].every(
    ({ modification }) => modification.combat && detail !== "combat",
  );

const isProtected = (game: Game, event: GameEvent) =>
  isProtectedFrom(game, event.other, event.subject) && isPreventable(game, event);

/** Protection is tested again after a redirection (CR 702.16e). */
function getsThrough(game: Game, event: GameEvent, followUps: Replacer[], unprevented: GameEvent[]): boolean {
  if (event.amount <= 0 || isProtected(game, event)) return false;
  if (!game.table.replaced.damage) return true;
  const parts: GameEvent[] = [];
  const remains = replace(game, event, followUps, parts);
  unprevented.push(...parts.filter((part) => !isProtected(game, part)));
  return remains && !isProtected(game, event);
}

function aboveFloor(game: Game, seat: Id, amount: number): number {
  const room = rulesOn(game, seat, "lifeFloor").map(({ modification }) => lifeOf(game, seat) - modification.amount);
  return Math.min(amount, ...room.filter((life) => life >= 0));
}

/** CR 120.3. */
function applyResults(game: Game, { other: recipient, player, amount }: GameEvent, keywords: number): void {
  if (isPlayer(game, recipient)) {
    if (keywords & Keyword.Infect) putCounters(game, recipient, "poison", amount, player);
    else loseLife(game, recipient, game.rules.length === 0 ? amount : aboveFloor(game, recipient, amount), "damage");
    return;
  }
  game.unsettled = true;
  if (hasType(game, recipient, Type.Planeswalker)) removeCounters(game, recipient, "loyalty", amount);
  if (hasType(game, recipient, Type.Battle)) removeCounters(game, recipient, "defense", amount);
  if (!hasType(game, recipient, Type.Creature)) return;
  if (keywords & Keyword.Deathtouch) setStatus(game, recipient, Status.Deathtouched);
  if (keywords & (Keyword.Infect | Keyword.Wither)) putCounters(game, recipient, "-1/-1", amount, player);
  else write(game, recipient, Field.Damage, clamp(damageOn(game, recipient) + amount));
}

const hasLifelink = (game: Game, { subject }: GameEvent) =>
  hasKeyword(game, lastKnown(game, subject), Keyword.Lifelink);

/** One gain for each source, however many things it damaged (CR 702.15e). */
function gainFromLifelink(game: Game, events: readonly GameEvent[]): void {
  const gains = new Map<Id, number>();
  for (const { subject, amount } of events.filter((event) => hasLifelink(game, event)))
    gains.set(subject, (gains.get(subject) ?? 0) + amount);
  for (const [source, amount] of gains) gainLife(game, lastControllerOf(game, source), amount);
}

/** What a source must deal to a creature for it to be lethal (CR 702.2c, 702.19b). */
export function lethalDamage(game: Game, source: Id, creature: Id): number {
  const needed = Math.max(0, toughnessOf(game, creature) - damageOn(game, creature));
  return hasKeyword(game, lastKnown(game, source), Keyword.Deathtouch) ? Math.min(1, needed) : needed;
}
