import { EVENT_TYPES } from "../card/event-types.ts";
import type { EventPattern, EventType } from "../card/index.ts";
import type { GameEvent } from "../state/event.ts";
import { zoneNamed } from "../state/zones.ts";

/** A set of types of event. Changes of zone are so common that `move` is narrowed by two masks of zones. */
export type EventFlags = Record<EventType, boolean> & {
  /** A move counts if it is from one of these, or to one of those. */
  movesFrom: number;
  movesTo: number;
};

const ANY_ZONE = -1;

export const eventFlags = (value: boolean): EventFlags =>
  Object.fromEntries([
    ["movesFrom", value ? ANY_ZONE : 0],
    ["movesTo", 0],
    ...EVENT_TYPES.map((type) => [type, value]),
  ]);

export function addFlag(flags: EventFlags, { on, from, to }: EventPattern): void {
  flags[on] = true;
  if (on !== "move") return;
  if (from !== undefined) flags.movesFrom |= 1 << zoneNamed(from);
  else flags.movesTo |= to === undefined ? ANY_ZONE : 1 << zoneNamed(to);
}

/** The same as `flags[type]`. A load by a varying key is slow, and these come up all the time. */
export function flagFor(flags: EventFlags, type: EventType): boolean {
  switch (type) {
    case "cast":
      return flags.cast;
    case "play":
      return flags.play;
    case "resolve":
      return flags.resolve;
    case "activate":
      return flags.activate;
    case "enter":
      return flags.enter;
    case "draw":
      return flags.draw;
    case "step":
      return flags.step;
    case "loseLife":
      return flags.loseLife;
    case "block":
      return flags.block;
    default:
      return flags[type];
  }
}

/** Every change of zone is also a `move`, whatever its cause. */
export const isFlagged = (flags: EventFlags, { on, from, to }: GameEvent): boolean =>
  (to >= 0 && ((flags.movesFrom & (1 << from)) | (flags.movesTo & (1 << to))) !== 0) ||
  (on !== "move" && flagFor(flags, on));
