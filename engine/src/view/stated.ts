import { MANA_LETTERS } from "../profile/bits.ts";
import { manaInPool } from "../rules/mana/pool.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";

/** How views and exported positions write a game's state. */

const isEmpty = (value: unknown) => typeof value === "object" && value !== null && Object.keys(value).length === 0;

/** Without the fields that are false, zero or empty. */
export const stated = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value && !isEmpty(value))) as Partial<Fields>;

export const floatingMana = (game: Game, seat: Seat): string =>
  [...MANA_LETTERS].map((letter, index) => `{${letter}}`.repeat(manaInPool(game, seat, 1 << index))).join("");
