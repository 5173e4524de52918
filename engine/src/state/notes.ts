import type { Designation } from "../card/designation.ts";
import { sameText } from "../profile/same-text.ts";
import type { Game } from "./game.ts";
import { type Id, slotOf, successorOf } from "./ids.ts";
import { Status } from "./layout.ts";
import { hasStatus, lastKnown, setStatus } from "./objects.ts";
import type { Notes, Use } from "./records.ts";

const NO_NOTES: Notes = {};

export const notesOn = (game: Game, id: Id): Notes =>
  hasStatus(game, id, Status.HasNotes) ? (game.notes[slotOf(id)] as Notes) : NO_NOTES;

/** For an object that may have moved on since. */
export const lastNotesOn = (game: Game, id: Id): Notes => notesOn(game, lastKnown(game, id));

/** Adds to an object's notes. They are forgotten when it changes zone. */
export function note(game: Game, id: Id, changes: Notes): void {
  const notes = game.notes.slice();
  while (notes.length <= slotOf(id)) notes.push(undefined);
  notes[slotOf(id)] = hasStatus(game, id, Status.HasNotes) ? { ...notesOn(game, id), ...changes } : changes;
  game.notes = notes;
  setStatus(game, id, Status.HasNotes);
  game.version++;
}

function usedThisTurn(game: Game, id: Id): readonly Use[] {
  const { used } = notesOn(game, id);
  return used?.turn === game.turn ? used.abilities : [];
}

export const usesThisTurn = (game: Game, id: Id, ability: Use): number =>
  usedThisTurn(game, id).filter((used) =>
    typeof used === "string" || typeof ability === "string" ? used === ability : sameText(used, ability),
  ).length;

export function noteUse(game: Game, id: Id, ability: Use): void {
  note(game, id, { used: { turn: game.turn, abilities: [...usedThisTurn(game, id), ability] } });
}

/** 0 where it does not have the designation. */
export const levelOf = (game: Game, id: Id, designation: Designation): number =>
  notesOn(game, id).designations?.[designation] ?? 0;

/** In a game that was set up at a later turn, the players are taken to have alternated until then. */
export const turnsTaken = (game: Game, seat: Id): number =>
  notesOn(game, seat).turnsTaken ?? (seat === game.active ? Math.ceil : Math.floor)(game.turn / game.seats);

/** The objects that were just exiled are "exiled with" the source from now on (CR 607.2a). */
export function linkExiled(game: Game, source: Id, exiled: readonly Id[]): void {
  if (game.table.linksExiled)
    note(game, source, { linked: [...(notesOn(game, source).linked ?? []), ...exiled.map(successorOf)] });
}
