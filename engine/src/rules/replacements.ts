import type { Replacement } from "../card/replacement.ts";
import { mentions } from "../card/walk.ts";
import { chooseAmong, confirm, question } from "../choice/ask.ts";
import { runEffects } from "../effects/run.ts";
import { isFlagged } from "../profile/event-flags.ts";
import { inFull } from "../profile/full-pattern.ts";
import { sameText } from "../profile/same-text.ts";
import { holds } from "../query/condition.ts";
import { isOfType, matchesEvent } from "../query/events.ts";
import type { GameEvent } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat, successorOf } from "../state/ids.ts";
import { controllerOf, profileOf } from "../state/objects.ts";
import type { Shield } from "../state/records.ts";
import { asIfEntered } from "./layers/look-ahead.ts";
import { frameOf, worksWhereItIs } from "./listeners.ts";
import { applyChange, redirectedTo, splitOff } from "./replacement-changes.ts";

/** A replacement effect that applies to an event. */
export interface Replacer {
  readonly replacement: Replacement;
  readonly frame: Frame;
  readonly shield: Shield | null;
}

/** Whether any card in the game can replace such an event. */
export const mayBeReplaced = ({ table }: Game, event: GameEvent): boolean => isFlagged(table.replaced, event);

/**
 * Applies replacement and prevention effects to an event, one at a time as the affected player chooses (CR 616.1),
 * and says whether it still happens. Those with something left to do are added to `followUps`, and damage that is split
 * off by a partial redirection to `parts`.
 */
export function replace(
  game: Game,
  event: GameEvent,
  followUps: Replacer[],
  parts: GameEvent[] = [],
  used: Replacer[] = [],
): boolean {
  for (;;) {
    const replacers =
      event.on === "enter"
        ? asIfEntered(game, event, () => applicable(game, event, used))
        : applicable(game, event, used);
    if (replacers.length === 0) return true;
    const replacer = chooseFirst(game, event, replacers);
    const { replacement, frame } = replacer;
    used.push(replacer);
    frame.event = event.copy();
    if (replacement.optional && !confirm(game, question(frame.controller, "replacement", frame))) {
      if (replacement.otherwise)
        followUps.push({ ...replacer, replacement: { ...replacement, effects: replacement.otherwise } });
      continue;
    }
    const part = splitOff(game, event, replacer);
    if (part !== null && replace(game, part, followUps, parts, [...used])) parts.push(part);
    const stillHappens = part === null ? applyChange(game, event, replacer) : event.amount > 0;
    if (replacement.effects || replacer.shield?.once) followUps.push(replacer);
    if (!stillHappens) return false;
  }
}

/** For an event that stands alone: `happen` runs unless it is replaced by nothing. */
export function unlessReplaced(game: Game, event: GameEvent, happen: () => void): void {
  const followUps: Replacer[] = [];
  if (!mayBeReplaced(game, event) || replace(game, event, followUps)) happen();
  runFollowUps(game, followUps);
}

export function runFollowUps(game: Game, followUps: readonly Replacer[]): void {
  // A shield for "the next time" covers all that happens at that time (CR 615.8).
  if (followUps.some(({ shield }) => shield?.once))
    game.shields = game.shields.filter((held) => !(held.once && followUps.some(({ shield }) => shield === held)));
  for (const followUp of followUps) {
    const { replacement, frame } = followUp;
    if (followsBatch(replacement) && followUps.find((other) => isSame(other, followUp)) !== followUp) continue;
    const outer = game.replacing;
    const event = frame.event as GameEvent;
    if (event.to !== NONE) frame.trail = [...frame.trail, successorOf(event.subject)];
    game.replacing = [...outer, { replacement, source: frame.source }];
    runEffects(game, replacement.effects ?? [], frame);
    game.replacing = outer;
  }
}

/** Damage from several sources at once is one event to an effect that speaks of neither source nor amount. */
const followsBatch = ({ event, effects }: Replacement) =>
  event.on === "damage" && !event.subject && typeof event.other === "string" && !mentions(effects, "eventAmount");

const isSame = (a: Replacer, b: Replacer) =>
  a.replacement === b.replacement && a.frame.source === b.frame.source && a.shield?.frame === b.shield?.frame;

function applicable(game: Game, event: GameEvent, used: readonly Replacer[]): Replacer[] {
  const found: Replacer[] = [];
  const consider = (replacement: Replacement, frame: Frame, shield: Shield | null) => {
    const replacer = { replacement, frame, shield };
    // CR 614.5: each gets one chance at an event, and at the events that replace it.
    if (
      used.some((other) => isSame(other, replacer)) ||
      game.replacing.some((other) => other.replacement === replacement && other.source === frame.source)
    )
      return;
    // In a shield's pattern, "that creature" is still the one from the event that triggered its ability.
    frame.event ??= event;
    if (!matchesEvent(game, inFull(replacement.event), event, frame)) return;
    frame.event = event;
    if (replacement.condition && !holds(game, replacement.condition, frame)) return;
    if (replacement.change.kind !== "redirect" || redirectedTo(game, replacement, frame) !== NONE) found.push(replacer);
  };
  if (event.subject !== NONE) {
    for (const { own, on, ability } of profileOf(game, event.subject).replacements) {
      if (own && isOfType(event, on)) consider(ability, frameOf(game, event.subject), null);
    }
  }
  for (const source of game.watching) {
    for (const listener of profileOf(game, source).replacements) {
      if (!listener.own && isOfType(event, listener.on) && worksWhereItIs(game, source, listener))
        consider(listener.ability, frameOf(game, source), null);
    }
  }
  for (const shield of game.shields) {
    if (isOfType(event, shield.replacement.event.on)) consider(shield.replacement, shield.frame.copy(), shield);
  }
  return found;
}

const ORDER_FREE = new Set(["tapped", "withCounters", "first"]);

function chooseFirst(game: Game, event: GameEvent, replacers: readonly Replacer[]): Replacer {
  const [first] = replacers as [Replacer];
  // CR 616.1c.
  const copying = replacers.find(({ replacement }) => replacement.change.kind === "copy");
  if (copying) return copying;
  const isOrderFree = ({ replacement }: Replacer) => ORDER_FREE.has(replacement.change.kind);
  const isLikeFirst = ({ replacement }: Replacer) =>
    sameText(replacement, first.replacement) && replacement.change.kind !== "redirect";
  if (replacers.every(isOrderFree) || replacers.every(isLikeFirst)) return first;
  return chooseAmong(game, question(affectedPlayer(game, event), "replacement"), replacers, ({ frame }) => ({
    source: frame.source,
  }));
}

const affectedPlayer = (game: Game, event: GameEvent): Seat =>
  event.on === "damage" ? controllerOf(game, event.other) : event.player;
