import type { Designation } from "../card/designation.ts";
import { nameKey } from "../library/index.ts";
import { Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import { LOCKED, roomFace } from "../profile/rooms.ts";
import { chooseHost } from "../rules/attachments.ts";
import { setFace } from "../rules/copies.ts";
import { allCountersOn, setCounters } from "../rules/counters.ts";
import { designate, designationsFor, setLevel } from "../rules/designations.ts";
import { placeAll } from "../rules/place.ts";
import { roomCardOf } from "../rules/rooms.ts";
import { moveTo, proposeMove } from "../rules/zone-change.ts";
import type { Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, successorOf } from "../state/ids.ts";
import { Field, Status, Step, Zone } from "../state/layout.ts";
import { note, noteUse } from "../state/notes.ts";
import { clearStatus, controllerOf, faceOf, isPlayer, read, setStatus, write } from "../state/objects.ts";
import { createObject, stopWatching } from "../state/rows.ts";
import { type Entry, positionError } from "./entries.ts";
import type { References } from "./references.ts";

/** The face that an entry shows: the back, if that is the one that it names. */
function faceShown(game: Game, card: Profile, { definition, faceDown, card: name }: Entry): Profile {
  if (faceDown) return game.table.faceDownAs(card.all("alternativeCost").some((cost) => cost.name === "disguise"));
  return definition?.back && nameKey(definition.back.name) === nameKey(name) ? game.table.face(definition.back) : card;
}

export function setAllCounters(game: Game, id: Id, counters: Readonly<Record<string, number>> | undefined): void {
  if (counters === undefined) return;
  for (const kind of Object.keys(allCountersOn(game, id))) setCounters(game, id, kind, 0);
  for (const [kind, amount] of Object.entries(counters)) setCounters(game, id, kind, amount);
}

/** A designation that a permanent enters with, such as "prepared", stays only if it is listed. */
export function setDesignations(game: Game, id: Id, designations?: Partial<Record<Designation, number | true>>): void {
  if (designations === undefined) return;
  for (const as of designationsFor(game, id)) {
    const level = Number(designations[as] ?? 0);
    if (level > 0) designate(game, id, as, as === "Ring-bearer" ? controllerOf(game, id) + 1 : level);
    else if (!isPlayer(game, id)) setLevel(game, id, as, 0);
  }
}

function unlockDoors(game: Game, id: Id, { unlocked = [], path }: Entry): void {
  const card = roomCardOf(game, id);
  const halves = [card, card?.back].map((half) => half && nameKey(half.name));
  const doors = unlocked.map((name) => halves.indexOf(nameKey(name)) + 1);
  if (!card || doors.includes(0)) throw positionError("only the halves of a Room can be unlocked", `${path}.unlocked`);
  setFace(
    game,
    id,
    game.table.face(
      roomFace(
        card,
        doors.reduce((all, door) => all | door, LOCKED),
      ),
    ),
  );
}

/** It enters as in a game, for its counters and choices, but with nothing else watching. */
export function addPermanent(game: Game, card: Profile, entry: Entry): Id {
  const face = faceShown(game, card, entry);
  if ((face.types & Type.Permanent) === 0) throw positionError(`${face.name} is not a permanent card`, entry.path);
  for (const watcher of game.watching) stopWatching(game, watcher);
  const placement: Placement = {
    controller: entry.seat,
    faceDown: entry.faceDown,
    attachedTo: NONE,
    face: face === card ? undefined : face,
  };
  const unborn = createObject(game, card, entry.owner ?? entry.seat, Zone.Gone, entry.token ? Status.Token : 0);
  let id = moveTo(game, unborn, Zone.Battlefield, "move", placement);
  if (id === NONE) {
    // Whatever it demands in order to enter was paid before the position.
    const elsewhere = read(game, unborn, Field.Id);
    placeAll(game, [proposeMove(game, elsewhere, Zone.Battlefield, "move", placement)]);
    id = successorOf(elsewhere);
  }
  if (entry.tapped) setStatus(game, id, Status.Tapped);
  else if (entry.tapped === false || game.step !== Step.Untap) clearStatus(game, id, Status.Tapped);
  if (!entry.summoningSick) {
    clearStatus(game, id, Status.SummoningSick);
    write(game, id, Field.ArrivedOnTurn, game.turn - 1);
  }
  write(game, id, Field.Damage, entry.damage ?? 0);
  setAllCounters(game, id, entry.counters);
  if (entry.chosen) note(game, id, { chosen: entry.chosen });
  setDesignations(game, id, entry.designations);
  if (entry.unlocked) unlockDoors(game, id, entry);
  if (entry.loyaltyUsed) noteUse(game, id, "loyalty");
  return id;
}

/** An Aura that names no host chooses one (CR 303.4f). */
export function attachPermanent(game: Game, id: Id, entry: Entry, references: References): void {
  const face = faceOf(game, id);
  if (entry.attachedTo === undefined) {
    if (face.enchant !== null) write(game, id, Field.AttachedTo, chooseHost(game, id, face, entry.seat));
    return;
  }
  const hosts = references.onBoard(game, entry.attachedTo).filter((host) => host !== id);
  const host = hosts.find((host) => read(game, host, Field.BaseController) === entry.seat) ?? hosts[0];
  if (host === undefined)
    throw positionError(`no permanent or player is called "${entry.attachedTo}"`, `${entry.path}.attachedTo`);
  write(game, id, Field.AttachedTo, host);
}
