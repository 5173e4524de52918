import { CREATURE_TYPES } from "../card/subtypes.ts";
import { Keyword, Type } from "../profile/bits.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { lastNotesOn, notesOn } from "../state/notes.ts";
import { cardOf, hasKeyword, hasStatus, hasType, powerOf, profileOf, toughnessOf, zoneOf } from "../state/objects.ts";
import { definedInLibrary } from "./defined-stats.ts";

/** The characteristics that take more than reading a cell. */

export function hasSubtype(game: Game, id: Id, subtype: string): boolean {
  return (
    profileOf(game, id).subtypes.includes(subtype) ||
    (hasKeyword(game, id, Keyword.Changeling) && CREATURE_TYPES.includes(subtype))
  );
}

/** For the keywords that are not flags. */
export const hasNamedKeyword = (game: Game, id: Id, keyword: string): boolean =>
  profileOf(game, id).abilities.some((ability) => ability.kind === "keyword" && ability.keyword === keyword);

/** CR 208.3: a permanent that is not a creature has no power or toughness, whatever is printed on it. */
function lacksStats(game: Game, row: Id): boolean {
  return !hasType(game, row, Type.Creature) && isOrWasPermanent(game, row);
}

const isOrWasPermanent = (game: Game, row: Id) =>
  zoneOf(game, row) === Zone.Battlefield || hasStatus(game, row, Status.WasPermanent);

export const powerIfAny = (game: Game, row: Id): number =>
  lacksStats(game, row) ? 0 : (definedInLibrary(game, row, "power") ?? powerOf(game, row));
export const toughnessIfAny = (game: Game, row: Id): number =>
  lacksStats(game, row) ? 0 : (definedInLibrary(game, row, "toughness") ?? toughnessOf(game, row));

/** CR 202.3e: X counts only on the stack. */
export function manaValueOf(game: Game, id: Id): number {
  const profile = profileOf(game, id);
  const { card } = cardOf(game, id);
  // CR 712.8e: a back face has the mana value of the front.
  const { manaCost } = card?.layout === "transform" && card.back === profile.definition ? cardOf(game, id) : profile;
  if (manaCost.xs === 0) return manaCost.value;
  return manaCost.value + (isOrWasPermanent(game, id) ? 0 : manaCost.xs * (notesOn(game, id).x ?? 0));
}

/** The value that was chosen for an ability's source, or "" if none was. */
export const chosenFor = (game: Game, frame: Frame, value: string): string =>
  lastNotesOn(game, frame.source).chosen?.[value] ?? "";

/** CR 302.6. */
export const isSummoningSick = (game: Game, id: Id): boolean =>
  hasStatus(game, id, Status.SummoningSick) && hasType(game, id, Type.Creature) && !hasKeyword(game, id, Keyword.Haste);

/** Call before reading a card that may be hidden, other than through a filter: reach must know of it. */
export function noteRead(game: Game, id: Id): void {
  if (hasType(game, id, Type.Unknown)) game.recorder?.readHidden(id);
}
