import { BASIC_LAND_TYPES, type Of, type Quantity } from "../card/index.ts";
import { countBits, Type } from "../profile/bits.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { colorsOf, powerOf, profileOf, typesOf } from "../state/objects.ts";
import { hasSubtype, manaValueOf, noteRead } from "./characteristics.ts";
import { creatureTypesOf } from "./relations.ts";

const PARTY_ROLES = ["Cleric", "Rogue", "Warrior", "Wizard"];

/** Each creature fills one role at most, in the way that fills the most (CR 700.8b). */
function partySize(game: Game, creatures: readonly Id[], [role, ...later]: readonly string[]): number {
  if (role === undefined) return 0;
  // With as many to pick from as there are roles left, one is always spare.
  const able = creatures.filter((id) => hasSubtype(game, id, role)).slice(0, later.length + 1);
  const filled = able.map(
    (id) =>
      1 +
      partySize(
        game,
        creatures.filter((other) => other !== id),
        later,
      ),
  );
  return filled.length > 0 ? Math.max(...filled) : partySize(game, creatures, later);
}

/** How many objects there are, or how many different values of something they have among them. */
export function countDistinct(game: Game, ids: readonly Id[], distinct: Of<Quantity, "count">["distinct"]): number {
  if (distinct !== undefined) for (const id of ids) noteRead(game, id);
  switch (distinct) {
    case undefined:
      return ids.length;
    case "names":
      return new Set(ids.map((id) => profileOf(game, id).name).filter((name) => name !== "")).size;
    case "types":
      return countBits(ids.reduce((types, id) => types | typesOf(game, id), 0) & Type.CardTypes);
    case "colors":
      return countBits(ids.reduce((colors, id) => colors | colorsOf(game, id), 0));
    case "basicLandTypes":
      return BASIC_LAND_TYPES.filter((type) => ids.some((id) => hasSubtype(game, id, type))).length;
    case "creatureTypes":
      return new Set(ids.flatMap((id) => creatureTypesOf(game, id))).size;
    case "manaValues":
      return new Set(ids.map((id) => manaValueOf(game, id))).size;
    case "powers":
      return new Set(ids.map((id) => powerOf(game, id))).size;
    case "party":
      return partySize(game, ids, PARTY_ROLES);
  }
}
