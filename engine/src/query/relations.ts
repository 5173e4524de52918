import type { SharedAspect } from "../card/filter.ts";
import type { Filter, Selector } from "../card/index.ts";
import { CREATURE_TYPES, LAND_TYPES } from "../card/subtypes.ts";
import { ActionKind } from "../profile/action.ts";
import { Keyword, Type } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import type { Profile } from "../profile/profile.ts";
import { countersOn } from "../rules/counters.ts";
import { entryOf } from "../rules/stack.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status } from "../state/layout.ts";
import { notesOn } from "../state/notes.ts";
import {
  cardOf,
  colorsOf,
  controllerOf,
  defenderOf,
  hasKeyword,
  hasStatus,
  isPermanent,
  isPlayer,
  lastKnown,
  profileOf,
  typesOf,
} from "../state/objects.ts";
import { attachedTo } from "./attached.ts";
import type { Axis } from "./axes.ts";
import { holdsOf } from "./candidate.ts";
import { hasSubtype, noteRead } from "./characteristics.ts";
import { includes, select } from "./select.ts";

export function creatureTypesOf(game: Game, id: Id): readonly string[] {
  if (hasKeyword(game, id, Keyword.Changeling)) return CREATURE_TYPES;
  return profileOf(game, id).subtypes.filter((subtype) => CREATURE_TYPES.includes(subtype));
}

/** The halves of a split card each give it a name (CR 709.4a), and a face-down object has none. */
export const namesOf = (game: Game, id: Id): readonly string[] => namesIn(profileOf(game, id));

const namesIn = once(({ name }: Profile) => name.split(" // ").filter(Boolean));

function share(game: Game, aspect: SharedAspect, one: Id, other: Id): boolean {
  noteRead(game, other);
  switch (aspect) {
    case "name":
      return namesOf(game, one).some((name) => namesOf(game, other).includes(name));
    case "color":
      return (colorsOf(game, one) & colorsOf(game, other)) !== 0;
    case "cardType":
      return (typesOf(game, one) & typesOf(game, other) & Type.CardTypes) !== 0;
    case "creatureType":
      return creatureTypesOf(game, one).some((type) => hasSubtype(game, other, type));
    case "landType":
      return profileOf(game, one).subtypes.some((type) => LAND_TYPES.includes(type) && hasSubtype(game, other, type));
  }
}

/** CR 506.4. One that has left the battlefield is instead taken as it last was. */
const isOutOfCombat = (game: Game, id: Id) => isPermanent(game, id) && !hasStatus(game, id, Status.InCombat);

/** `side` is the object's place in each pair of `Game.blocks`. */
const pairedWith =
  (side: 0 | 1, others: Selector): Axis =>
  (game, row, frame, id) =>
    hasStatus(game, row, side === 0 ? Status.Blocking : Status.Attacking) &&
    game.blocks.some(
      (each, at) =>
        each === id &&
        at % 2 === side &&
        !isOutOfCombat(game, game.blocks[at ^ 1] as Id) &&
        includes(game, others, game.blocks[at ^ 1] as Id, frame),
    );

const targetsOf = (game: Game, id: Id): Id[] => entryOf(game, id)?.frame.targets.flat() ?? [];

/** A class is of objects in its zone: "targets a creature" is not true of a creature card (CR 115.9b). */
const isTarget = (game: Game, wanted: Selector, frame: Frame) => (target: Id) =>
  select(game, wanted, frame).includes(target);

/** Each attachment, as it last was. */
const bears = (game: Game, id: Id, test: (row: Id) => boolean) =>
  attachedTo(game, id).some((other) => test(lastKnown(game, other)));

function isModified(game: Game, row: Id, id: Id): boolean {
  const modifies = (other: Id) =>
    hasSubtype(game, other, "Equipment") ||
    (hasSubtype(game, other, "Aura") && controllerOf(game, other) === controllerOf(game, row));
  return countersOn(game, row) > 0 || bears(game, id, modifies);
}

/** The axes that set an object against other objects, or against its past. */
export function relationAxes(filter: Filter): (Axis | false | undefined)[] {
  const { shares, attacks, blocks, blockedBy, targets, targetsOnly, paid, dealtDamage, bearing, where } = filter;
  return [
    (filter.commander || filter.outsideGame) && (() => false),
    filter.singleTarget && ((game, _row, _frame, id) => targetsOf(game, id).length === 1),
    filter.hasNonManaAbility &&
      ((game, row) => profileOf(game, row).actions.some(({ kind }) => kind === ActionKind.Activate)),
    filter.hasX && ((game, row) => profileOf(game, row).manaCost.xs > 0),
    paid !== undefined && ((game, row) => notesOn(game, row).paid?.includes(paid) === true),
    dealtDamage !== undefined && ((game, row) => (notesOn(game, row).dealtDamage ?? false) === dealtDamage),
    bearing &&
      ((game, _row, _frame, id) =>
        bears(game, id, (other) => bearing.some((subtype) => hasSubtype(game, other, subtype)))),
    filter.adventure &&
      ((game, row) => !hasStatus(game, row, Status.FaceDown) && cardOf(game, row).card?.layout === "adventure"),
    filter.modified && ((game, row, _frame, id) => isModified(game, row, id)),
    shares &&
      ((game, row, frame) =>
        select(game, shares.with, frame).some(
          (other) => !isPlayer(game, other) && share(game, shares.aspect, row, lastKnown(game, other)),
        )),
    attacks &&
      ((game, row, frame) =>
        hasStatus(game, row, Status.Attacking) && includes(game, attacks, defenderOf(game, row), frame)),
    blocks && pairedWith(0, blocks),
    blockedBy && pairedWith(1, blockedBy),
    targets && ((game, _row, frame, id) => targetsOf(game, id).some(isTarget(game, targets, frame))),
    targetsOnly &&
      ((game, _row, frame, id) => {
        const chosen = [...new Set(targetsOf(game, id))];
        return chosen.length === 1 && chosen.every(isTarget(game, targetsOnly, frame));
      }),
    where && ((game, _row, frame, id) => holdsOf(game, where, id, frame)),
  ];
}
