import type { Condition, Of, Quantity } from "../card/index.ts";
import { countBits, Mana, manaTypeNamed } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NO_IDS } from "../state/ids.ts";
import { lastNotesOn } from "../state/notes.ts";
import { holds } from "./condition.ts";
import { matches } from "./filter.ts";
import { evaluate } from "./quantity.ts";
import { select } from "./select.ts";

export function manaSpent(game: Game, { on, type, from, distinct }: Of<Quantity, "manaSpent">, frame: Frame): number {
  const notes = select(game, on, frame).map((id) => lastNotesOn(game, id));
  if (from)
    return notes.flatMap(({ manaSources = [] }) => manaSources).filter((id) => matches(game, from, id, frame)).length;
  const spent = notes.flatMap(({ manaSpent = [] }) => manaSpent);
  if (distinct) return countBits(spent.reduce((types, each) => types | each, 0) & Mana.Colored);
  return type === undefined ? spent.length : spent.filter((each) => each === manaTypeNamed(type)).length;
}

export function wasCast(game: Game, { what, from }: Of<Condition, "wasCast">, frame: Frame): boolean {
  return select(game, what, frame).some((id) => {
    const { castFrom } = lastNotesOn(game, id);
    return castFrom !== undefined && (from ?? castFrom) === castFrom;
  });
}

export type Snapshot = Of<Condition | Quantity, "asAnnounced">;

/** By its text, which outlasts a save. */
const keyOf = once((snapshot: Snapshot) => JSON.stringify(snapshot));

/** The value that was noted in the frame, or until one is, the present value. */
export function asAnnounced(game: Game, snapshot: Snapshot, frame: Frame): number {
  const noted = frame.resultOf(keyOf(snapshot));
  if (noted) return noted.amount;
  return "of" in snapshot ? evaluate(game, snapshot.of, frame) : Number(holds(game, snapshot.condition, frame));
}

export function takeSnapshot(game: Game, snapshot: Snapshot, frame: Frame): void {
  frame.record(keyOf(snapshot), NO_IDS, asAnnounced(game, snapshot, frame));
}
