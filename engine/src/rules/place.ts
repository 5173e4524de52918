import { permanentsOf } from "../profile/aspects.ts";
import { Type } from "../profile/bits.ts";
import type { GameEvent, Placement } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, successorOf } from "../state/ids.ts";
import { concealHand, EVERYONE } from "../state/knowledge.ts";
import { Aspect, Field, Status, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import {
  cardOf,
  faceOf,
  hasStatus,
  hostOf,
  isPermanent,
  ownerOf,
  profileOf,
  read,
  setStatus,
  toughnessOf,
  typesOf,
  write,
} from "../state/objects.ts";
import type { Notes, StackEntry } from "../state/records.ts";
import { remember, renew, retire, startWatching, stopWatching } from "../state/rows.ts";
import { firstIn, link, nextAfter, unlink } from "../state/zones.ts";
import { noteHowCast } from "./casting/permanent-spells.ts";
import { setLevel } from "./designations.ts";

/** Carries out moves in the rows, making new objects (CR 400.7). Returns the `Aspect`s that they changed. */
export function placeAll(game: Game, events: readonly GameEvent[]): number {
  const watchers: Id[] = [];
  let aspects = 0;
  for (const event of events) aspects |= place(game, event, watchers);
  if (watchers.length > 0) startWatching(game, watchers);
  return aspects;
}

function place(game: Game, event: GameEvent, watchers: Id[]): number {
  game.recorder?.moves(event);
  const { subject, from, placement } = event;
  const to = event.to as Zone;
  const id = successorOf(subject);
  const owner = ownerOf(game, subject);
  const isToken = hasStatus(game, subject, Status.Token);
  const notes = hasStatus(game, subject, Status.HasNotes) ? notesOn(game, subject) : null;
  const preparedBy = notes?.preparedBy;
  let aspects =
    hasStatus(game, subject, Status.Watching) && faceOf(game, subject).statics.length > 0 ? Aspect.Effects : 0;

  if (from === Zone.Graveyard || to === Zone.Graveyard) aspects |= Aspect.Graveyards;

  if (from === Zone.Stack) {
    const entry = dropEntry(game, subject);
    if (game.table.copiesSpells && game.stack.length > 0) note(game, subject, { entry });
  }
  if (from === Zone.Battlefield || from === Zone.Stack) remember(game, subject);
  if (from === Zone.Battlefield) {
    aspects |= aspectsOfPermanent(game, subject);
    if (profileOf(game, subject).statics.length > 0) aspects |= Aspect.Effects;
    game.unsettled = true;
  }
  // CR 722.3c: casting the copy uses up the preparation.
  if (preparedBy !== undefined && isPermanent(game, preparedBy)) setLevel(game, preparedBy, "prepared", 0);
  stopWatching(game, subject);
  unlink(game, subject);
  write(game, id, Field.Id, id);

  // CR 111.7. Whatever triggers on the move has seen it, so the token need not wait for a state-based action.
  if (isToken && to !== Zone.Battlefield && to !== Zone.Stack) {
    retire(game, id);
    return aspects;
  }

  const controller =
    to === Zone.Battlefield ? event.player : to === Zone.Stack ? (placement.controller ?? owner) : owner;
  const inPlay = to === Zone.Battlefield || to === Zone.Stack;
  const face =
    placement.face ?? (placement.faceDown ? (inPlay ? game.table.faceDown : game.table.blank) : cardOf(game, id));
  write(game, id, Field.KnownBy, knownAfter(game, event, controller));
  link(
    game,
    id,
    to === Zone.Battlefield ? controller : owner,
    to,
    to === Zone.Library ? cardBelow(game, owner, placement) : NONE,
  );
  renew(game, id, face, controller, (isToken ? Status.Token : 0) | (placement.faceDown ? Status.FaceDown : 0));

  if (to === Zone.Battlefield) {
    aspects |= aspectsOfPermanent(game, id);
    if (notes !== null) keepSettled(game, id, notes);
    enter(game, id, placement);
    if (callsForCheck(game, id)) game.unsettled = true;
  }
  if ((face.watchZones & (1 << to)) === 0) return aspects;
  watchers.push(id);
  return face.statics.length > 0 ? aspects | Aspect.Effects : aspects;
}

/** What a permanent changes by coming or going. */
function aspectsOfPermanent(game: Game, id: Id): number {
  const altersMana = profileOf(game, id).manaAbilities.length > 0 || game.table.casting.hasConditionalMana;
  return Aspect.Battlefield | permanentsOf(typesOf(game, id)) | (altersMana ? Aspect.Mana : 0);
}

const ORDINARY = Type.Artifact | Type.Creature | Type.Land | Type.Basic | Type.Snow;

/** Whether a permanent's arrival may by itself call for a state-based action. A pass of the layers always does. */
function callsForCheck(game: Game, id: Id): boolean {
  const types = typesOf(game, id);
  if (types === (Type.Land | Type.Basic)) return false;
  if ((types & ~ORDINARY) !== 0 || game.table.traits !== 0 || hostOf(game, id) !== NONE) return true;
  return (types & Type.Creature) !== 0 && toughnessOf(game, id) <= 0;
}

/** What was settled as it entered comes with it. */
function keepSettled(game: Game, id: Id, { chosen, chosenObjects, linked, chosenFace, designations }: Notes): void {
  if (chosen) note(game, id, { chosen });
  if (chosenObjects) note(game, id, { chosenObjects });
  if (linked) note(game, id, { linked });
  if (chosenFace) note(game, id, { chosenFace });
  if (designations) note(game, id, { designations });
}

export function dropEntry({ stack }: Game, id: Id): StackEntry | undefined {
  return stack[stack.length - 1]?.id === id
    ? stack.pop()
    : stack.splice(
        stack.findLastIndex((entry) => entry.id === id),
        1,
      )[0];
}

function enter(game: Game, id: Id, { tapped, attachedTo, attacks, spell }: Placement): void {
  setStatus(game, id, tapped ? Status.SummoningSick | Status.Tapped : Status.SummoningSick);
  if (attachedTo !== undefined) write(game, id, Field.AttachedTo, attachedTo);
  if (spell && (spell.x !== 0 || spell.paid.length > 0)) note(game, id, { x: spell.x, paid: spell.paid });
  if (spell && (game.table.casting.countsManaSpent || game.table.casting.remembersCasts))
    noteHowCast(game, id, spell.source);
  if (attacks === undefined) return;
  setStatus(game, id, Status.Attacking);
  write(game, id, Field.Attacks, attacks);
  game.attackers = [...game.attackers, id];
}

/** The card that will be under one put into this library, or `NONE` at the bottom. */
export function cardBelow(game: Game, owner: Seat, { position = 1 }: Placement): Id {
  if (typeof position !== "number") return NONE;
  let below = firstIn(game, owner, Zone.Library);
  for (let depth = 1; depth < position && below !== NONE; depth++) below = nextAfter(game, below);
  return below;
}

function knownAfter(game: Game, { subject, from, to, placement }: GameEvent, controller: Seat): number {
  if (to > Zone.Hand && !placement.faceDown) return EVERYONE;
  // CR 708.9: a face-down permanent or spell is revealed as it leaves.
  if ((from === Zone.Battlefield || from === Zone.Stack) && !placement.faceDown) return EVERYONE;
  let known = read(game, subject, Field.KnownBy);
  const owner = ownerOf(game, subject);
  if (from === Zone.Hand && firstIn(game, owner, Zone.Hand) !== NONE) {
    concealHand(game, owner);
    known = 1 << owner;
  }
  return to === Zone.Library || to === Zone.Exile ? known : known | (1 << controller);
}
