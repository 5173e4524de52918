import { LRUCache } from "lru-cache";
import type { Face, Filter } from "../card/index.ts";
import { nodesIn } from "../card/walk.ts";
import { nameKey } from "../library/names.ts";
import { once } from "../profile/once.ts";
import type { Profile } from "../profile/profile.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { lastKnown, profileOf } from "../state/objects.ts";
import { chosenFor } from "./characteristics.ts";
import { namesOf } from "./relations.ts";

/** Whether a face is printed with the types that a choice of name asks for (CR 201.4a). */
export const mayBeNamed = (face: Face, { types, notTypes, notSupertypes }: Filter = {}): boolean =>
  (types?.some((type) => face.types.includes(type)) ?? true) &&
  !notTypes?.some((type) => face.types.includes(type)) &&
  !notSupertypes?.some((type) => face.supertypes?.includes(type));

const keys = new LRUCache<string, string>({ max: 1024, memoMethod: (name) => nameKey(name) });

const keyOf = once(({ name }: Profile) => nameKey(name));

/** Letter case and accents are passed over, as the name may have been typed by a player. */
export function isNamed(name: string): (game: Game, row: Id) => boolean {
  const key = nameKey(name);
  return (game, row) => key !== "" && keyOf(profileOf(game, row)) === key;
}

const sortToName = once((source: Profile): Filter => {
  const choice = nodesIn(source.abilities).findLast(({ kind, value }) => kind === "chooseValue" && value === "name");
  return (choice?.filter ?? {}) as Filter;
});

/**
 * A name of the wrong sort is not refused when it is spelled out, as the game knows only its own cards and a refusal
 * would show that one is among them. It names nothing instead.
 */
export function hasChosenName(game: Game, row: Id, frame: Frame): boolean {
  const chosen = keys.memo(chosenFor(game, frame, "name"));
  return (
    namesOf(game, row).some((name) => keys.memo(name) === chosen) &&
    mayBeNamed(profileOf(game, row).definition, sortToName(profileOf(game, lastKnown(game, frame.source))))
  );
}
