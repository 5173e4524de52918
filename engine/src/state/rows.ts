import { keywordBit } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import type { Game } from "./game.ts";
import { type Id, MAX_SLOTS, NONE, type Seat, slotOf, successorOf } from "./ids.ts";
import { EVERYONE } from "./knowledge.ts";
import { Field, Row, Status, Zone } from "./layout.ts";
import { note, notesOn } from "./notes.ts";
import { clearStatus, faceOf, hasStatus, profileOf, read, setStatus, write, zoneOf } from "./objects.ts";
import { countIn, firstIn, link, relink, unlink } from "./zones.ts";

/** Ends a game that has outgrown the id space. `advance` turns it into `capped`. */
export const TOO_MANY_OBJECTS = Symbol("too many objects");

/** Rows that belong to nobody are kept in the first seat's lists. */
const KEEPER: Seat = 0;

function allocate(game: Game): Id {
  const free = firstIn(game, KEEPER, Zone.Free);
  if (free !== NONE) {
    unlink(game, free);
    return successorOf(free);
  }
  if (game.slots === MAX_SLOTS) throw TOO_MANY_OBJECTS;
  if (game.slots << Row.Shift === game.cells.length) {
    const grown = new Int32Array(Math.min(MAX_SLOTS, game.slots + (game.slots >> 1)) << Row.Shift);
    grown.set(game.cells);
    game.cells = grown;
  }
  return game.slots++;
}

/** A new object, last in its owner's part of a zone. Nothing is replaced or triggered. */
export function createObject(game: Game, card: Profile, owner: Seat, zone: Zone, status = 0): Id {
  const id = allocate(game);
  write(game, id, Field.Id, id);
  write(game, id, Field.Owner, owner);
  write(game, id, Field.Card, card.index);
  write(game, id, Field.Serial, slotOf(id));
  write(game, id, Field.Ghost, NONE);
  write(game, id, Field.Remembers, NONE);
  write(game, id, Field.KnownBy, zone === Zone.Library ? 0 : zone === Zone.Hand ? 1 << owner : EVERYONE);
  if (zone === Zone.Player) write(game, id, Field.Zone, zone);
  else link(game, id, zone === Zone.Gone ? KEEPER : owner, zone);
  renew(game, id, card, owner, status);
  return id;
}

/** Makes a row a new object with no memory (CR 400.7). */
export function renew(game: Game, id: Id, face: Profile, controller: Seat, status: number): void {
  write(game, id, Field.BaseController, controller);
  write(game, id, Field.Timestamp, ++game.clock);
  write(game, id, Field.ArrivedOnTurn, game.turn);
  write(game, id, Field.Status, status);
  write(game, id, Field.AttachedTo, NONE);
  write(game, id, Field.Attacks, NONE);
  write(game, id, Field.Damage, 0);
  write(game, id, Field.RegenerationShields, 0);
  write(game, id, Field.PlusOneCounters, 0);
  write(game, id, Field.Loyalty, 0);
  write(game, id, Field.CounterPower, 0);
  write(game, id, Field.CounterToughness, 0);
  showFace(game, id, face);
  const zone = 1 << zoneOf(game, id);
  if (status & Status.FaceDown) game.moveCache.expectAnything();
  else if (face.actionZones & zone) game.moveCache.expect(read(game, id, Field.Holder), face.instantZones & zone, zone);
}

/** Sets the computed values to those of the face and its counters, as before any continuous effect. */
export function resetComputed(game: Game, id: Id): void {
  showFace(game, id, faceOf(game, id));
  expectActions(game, id);
}

/** Tells move generation to look at an object's zone again, after its abilities or its controller have changed. */
export function expectActions(game: Game, id: Id): void {
  const zone = 1 << zoneOf(game, id);
  const hasActions = (profileOf(game, id).actionZones & zone) !== 0 || hasStatus(game, id, Status.FaceDown);
  if (hasActions) game.moveCache.expect(read(game, id, Field.Holder), zone, zone);
}

/** Runs for every card of every shuffle, mask and sampled world, so it works on the cells directly. */
function showFace(game: Game, id: Id, face: Profile): void {
  const { cells } = game;
  const row = slotOf(id) << Row.Shift;
  cells[row + Field.Face] = cells[row + Field.Profile] = face.index;
  cells[row + Field.Controller] = cells[row + Field.BaseController] as number;
  cells[row + Field.Types] = face.types;
  cells[row + Field.Colors] = face.colors;
  cells[row + Field.Keywords] = face.keywords;
  cells[row + Field.Rules] = face.rules;
  cells[row + Field.Power] = face.power + (cells[row + Field.CounterPower] as number);
  cells[row + Field.Toughness] = face.toughness + (cells[row + Field.CounterToughness] as number);
  if ((cells[row + Field.Status] as number) & Status.HasNotes)
    cells[row + Field.Keywords] = face.keywords | keywordCounters(game, id);
}

/** CR 122.1b. */
function keywordCounters(game: Game, id: Id): number {
  let keywords = 0;
  for (const kind in notesOn(game, id).counters) keywords |= keywordBit(kind);
  return keywords;
}

/** Changes which card a row holds: for shuffles, and for hiding and guessing cards. A face-down object keeps its face. */
export function setCard(game: Game, id: Id, card: Profile, serial: number): void {
  write(game, id, Field.Card, card.index);
  write(game, id, Field.Serial, serial);
  if (hasStatus(game, id, Status.FaceDown)) return;
  showFace(game, id, card);
  if (zoneOf(game, id) === Zone.Library) return;
  expectActions(game, id);
  if (game.rules.length > 0) game.moveCache.expectPermissions();
  if (card.watchZones !== 0 || hasStatus(game, id, Status.Watching)) updateWatching(game, id);
}

/** Keeps `Game.watching` true of an object, after its zone or abilities have changed. */
export function updateWatching(game: Game, id: Id): void {
  const watches = ((faceOf(game, id).watchZones | profileOf(game, id).watchZones) & (1 << zoneOf(game, id))) !== 0;
  if (!watches) stopWatching(game, id);
  else if (!hasStatus(game, id, Status.Watching)) startWatching(game, [id]);
}

export function startWatching(game: Game, ids: readonly Id[]): void {
  for (const id of ids) setStatus(game, id, Status.Watching);
  game.watching = [...game.watching, ...ids];
}

export function stopWatching(game: Game, id: Id): void {
  if (!hasStatus(game, id, Status.Watching)) return;
  clearStatus(game, id, Status.Watching);
  game.watching = game.watching.toSpliced(game.watching.indexOf(id), 1);
}

/** Keeps an object's row as last known information, for `lastKnown` to find. */
export function remember(game: Game, id: Id): void {
  const ghost = allocate(game);
  const { cells } = game;
  const from = slotOf(id) << Row.Shift;
  const to = slotOf(ghost) << Row.Shift;
  for (let field = 0; field < Row.Size; field++) cells[to + field] = cells[from + field] as number;
  write(game, ghost, Field.Id, ghost);
  write(game, ghost, Field.Remembers, id);
  write(game, id, Field.Ghost, ghost);
  link(game, ghost, KEEPER, Zone.Gone);
  clearStatus(game, ghost, Status.HasNotes | Status.Watching | Status.Modified);
  if (zoneOf(game, id) === Zone.Battlefield) setStatus(game, ghost, Status.WasPermanent);
  else if (zoneOf(game, id) === Zone.Stack) setStatus(game, ghost, Status.WasSpell);
  if (hasStatus(game, id, Status.HasNotes)) note(game, ghost, notesOn(game, id));
}

/** For an object that is in no list: it ceases to exist, and can still be read. */
export function retire(game: Game, id: Id): void {
  link(game, id, KEEPER, Zone.Gone);
}

export const countGone = (game: Game): number => countIn(game, KEEPER, Zone.Gone);

/** Frees the rows of last known information and of objects that ceased to exist. */
export function forgetGone(game: Game): void {
  for (let id = firstIn(game, KEEPER, Zone.Gone); id !== NONE; id = firstIn(game, KEEPER, Zone.Gone)) {
    const remembered = read(game, id, Field.Remembers);
    if (remembered !== NONE) write(game, remembered, Field.Ghost, NONE);
    relink(game, id, KEEPER, Zone.Free);
  }
}

/** An object's row, to put back after a trial. A slice of the cells would take far longer to make. */
export function saveRow({ cells }: Game, id: Id): readonly number[] {
  const row = new Array<number>(Row.Size);
  for (let field = 0; field < Row.Size; field++) row[field] = cells[(slotOf(id) << Row.Shift) + field] as number;
  return row;
}

export function restoreRow({ cells }: Game, row: readonly number[]): void {
  const at = slotOf(row[Field.Id] as Id) << Row.Shift;
  for (let field = 0; field < Row.Size; field++) cells[at + field] = row[field] as number;
}

/** Asks something of an object as if it had another face and controller. A spell with no name is a face-down one. */
export function asIfShowing<Result>(game: Game, id: Id, face: Profile, controller: Seat, ask: () => Result): Result {
  if (face === faceOf(game, id) && controller === read(game, id, Field.Controller)) return ask();
  const row = saveRow(game, id);
  write(game, id, Field.Face, face.index);
  write(game, id, Field.BaseController, controller);
  if (face.name === "") setStatus(game, id, Status.FaceDown);
  resetComputed(game, id);
  const result = ask();
  restoreRow(game, row);
  return result;
}
