import type { Face } from "../card/card.ts";
import type { CopyException } from "../card/copy.ts";
import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import type { Replacement } from "../card/replacement.ts";
import type { Selector } from "../card/selector.ts";
import { nodesIn } from "../card/walk.ts";
import { runEffects } from "../effects/run.ts";
import { type FixedException, faceWith } from "../profile/copied-face.ts";
import type { Profile } from "../profile/profile.ts";
import { LOCKED, roomFace } from "../profile/rooms.ts";
import { noteRead } from "../query/characteristics.ts";
import { amountOf, evaluate } from "../query/quantity.ts";
import { select } from "../query/select.ts";
import type { GameEvent } from "../state/event.ts";
import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, successorOf } from "../state/ids.ts";
import { Field } from "../state/layout.ts";
import { note } from "../state/notes.ts";
import { cardOf, exists, faceOf, lastKnown, profileOf, write } from "../state/objects.ts";
import { resetComputed, updateWatching } from "../state/rows.ts";
import { roomCardOf } from "./rooms.ts";

const NO_EXCEPTIONS: readonly CopyException[] = [];

function fixException(game: Game, change: CopyException, frame: Frame): FixedException | [] {
  if (change.kind === "withCounters") return [];
  if (change.kind === "setStats")
    return {
      kind: "setStats",
      power: evaluate(game, change.power, frame),
      toughness: evaluate(game, change.toughness, frame),
    };
  if (change.kind === "ownName") return { kind: "name", name: cardOf(game, frame.source).name };
  if (change.kind !== "thisAbility") return change;
  // The source may have become a copy of something else in response, but its card still has the ability.
  const source = lastKnown(game, frame.source);
  const known = [...profileOf(game, source).abilities, ...cardOf(game, source).abilities];
  return { kind: "gain", abilities: known.filter((ability) => nodesIn(ability).includes(change)).slice(0, 1) };
}

/** A face with a copy effect's exceptions (CR 707.9). */
export const withExceptions = (game: Game, face: Face, except = NO_EXCEPTIONS, frame: Frame): Face =>
  faceWith(
    face,
    except.flatMap((change) => fixException(game, change, frame)),
  );

/** The copiable values of an object, as it is or last was (CR 707.2). */
export function copiableValues(game: Game, id: Id): Face {
  const row = lastKnown(game, id);
  noteRead(game, row);
  const face = faceOf(game, row);
  // Which doors are unlocked is not copied (CR 709.5b-c).
  const room = face.subtypes.includes("Room") && roomCardOf(game, row);
  return room ? roomFace(room, LOCKED) : face.definition;
}

type Copying = { readonly of?: Selector; readonly except?: readonly CopyException[] };

/** What a copy effect makes its object, or `undefined` with nothing to copy. */
export function copiedFace(game: Game, { of, except }: Copying, frame: Frame): Face | undefined {
  const [original] = of ? select(game, of, frame) : NO_IDS;
  return original === undefined ? undefined : withExceptions(game, copiableValues(game, original), except, frame);
}

/** Gives a permanent other copiable values. The caller sees to the layers. */
export function setFace(game: Game, id: Id, face: Profile): void {
  write(game, id, Field.Face, face.index);
  resetComputed(game, id);
  updateWatching(game, id);
  game.unsettled = true;
}

/** After an "as this enters" choice, for a static ability that copies what was chosen (CR 707.2c). */
export function rememberChosen(game: Game, frame: Frame): void {
  const [chosen] = frame.resultOf("choose")?.ids ?? NO_IDS;
  if (chosen !== undefined) note(game, frame.source, { chosenFace: copiableValues(game, chosen) });
}

/** The counters that a copy's exceptions have it enter with. */
export const exceptionCounters = (
  game: Game,
  { except = NO_EXCEPTIONS }: Copying,
  face: Face,
  frame: Frame,
): (readonly [string, number])[] =>
  except.flatMap((change) =>
    change.kind === "withCounters" && (!change.ifType || face.types.includes(change.ifType))
      ? [[change.counter, amountOf(game, change.amount, frame)] as const]
      : [],
  );

const EXILE_ORIGINAL: Effect[] = [{ kind: "exile", what: { kind: "result", of: "choose" } }];

/** CR 707.5: it never has its own face on the battlefield, so the copy's own replacements apply next. */
export function enterAsCopy(
  game: Game,
  event: GameEvent,
  change: Of<Replacement["change"], "copy">,
  frame: Frame,
): void {
  const [original] = select(game, change.of, frame);
  if (original === undefined) return;
  const face = withExceptions(game, copiableValues(game, original), change.except, frame);
  const { tapped = change.tapped, counters = [] } = event.placement;
  event.placement = {
    ...event.placement,
    face: game.table.face(face),
    tapped,
    counters: [...counters, ...exceptionCounters(game, change, face, frame)],
  };
  if (!change.exilesOriginal) return;
  const reflexive = new Frame(successorOf(event.subject), frame.controller);
  reflexive.record("choose", [original], 1);
  game.pendingTriggers.push({ effects: EXILE_ORIGINAL, condition: null, frame: reflexive });
}

/** What a copy does as it enters, it does with the values that it copied (CR 614.12). */
export function runAsEntering(
  game: Game,
  { subject, placement }: GameEvent,
  effects: readonly Effect[],
  frame: Frame,
): void {
  const own = faceOf(game, subject);
  const show = (face: Profile) => {
    if (!exists(game, subject) || faceOf(game, subject) === face) return;
    write(game, subject, Field.Face, face.index);
    resetComputed(game, subject);
  };
  show(placement.face ?? own);
  runEffects(game, effects, frame);
  show(own);
}
