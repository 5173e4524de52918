import { ZONES, type ZoneName } from "../card/vocabulary.ts";
import type { Game } from "./game.ts";
import { type Id, NONE, type Seat } from "./ids.ts";
import { Field, SeatField, type Zone } from "./layout.ts";
import { read, write, zoneOf } from "./objects.ts";
import { addToSeat, readSeat, writeSeat } from "./seats.ts";

/**
 * Each seat's part of each zone is a linked list through the rows: by controller on the battlefield, and by owner
 * elsewhere. A library starts at its top; every other zone at its oldest object.
 */

export const zoneNamed = (name: ZoneName): Zone => ZONES.indexOf(name);

export const nameOfZone = (zone: Zone): ZoneName | undefined => ZONES.at(zone);

export const firstIn = (game: Game, seat: Seat, zone: Zone): Id => readSeat(game, seat, SeatField.First + zone);
export const nextAfter = (game: Game, id: Id): Id => read(game, id, Field.Next);
export const countIn = (game: Game, seat: Seat, zone: Zone): number => readSeat(game, seat, SeatField.Count + zone);

export function objectsIn(game: Game, seat: Seat, zone: Zone, limit = Number.POSITIVE_INFINITY): Id[] {
  const ids: Id[] = [];
  for (let id = firstIn(game, seat, zone); id !== NONE && ids.length < limit; id = nextAfter(game, id)) ids.push(id);
  return ids;
}

/** Every seat's objects in a zone. */
export function allIn(game: Game, zone: Zone): Id[] {
  const ids: Id[] = [];
  for (let seat = 0; seat < game.seats; seat++) {
    for (let id = firstIn(game, seat, zone); id !== NONE; id = nextAfter(game, id)) ids.push(id);
  }
  return ids;
}

/** Puts an object that is in no list before another, or last. */
export function link(game: Game, id: Id, seat: Seat, zone: Zone, before: Id = NONE): void {
  const previous = before === NONE ? readSeat(game, seat, SeatField.Last + zone) : read(game, before, Field.Previous);
  write(game, id, Field.Zone, zone);
  write(game, id, Field.Holder, seat);
  write(game, id, Field.Previous, previous);
  write(game, id, Field.Next, before);
  if (previous === NONE) writeSeat(game, seat, SeatField.First + zone, id);
  else write(game, previous, Field.Next, id);
  if (before === NONE) writeSeat(game, seat, SeatField.Last + zone, id);
  else write(game, before, Field.Previous, id);
  addToSeat(game, seat, SeatField.Count + zone, 1);
}

export function unlink(game: Game, id: Id): void {
  const seat = read(game, id, Field.Holder);
  const zone = zoneOf(game, id);
  const previous = read(game, id, Field.Previous);
  const next = nextAfter(game, id);
  if (previous === NONE) writeSeat(game, seat, SeatField.First + zone, next);
  else write(game, previous, Field.Next, next);
  if (next === NONE) writeSeat(game, seat, SeatField.Last + zone, previous);
  else write(game, next, Field.Previous, previous);
  addToSeat(game, seat, SeatField.Count + zone, -1);
}

export function relink(game: Game, id: Id, seat: Seat, zone: Zone): void {
  unlink(game, id);
  link(game, id, seat, zone);
}
