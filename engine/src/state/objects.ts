import { type Keyword, type Rule, Type } from "../profile/bits.ts";
import type { Profile } from "../profile/profile.ts";
import type { Game } from "./game.ts";
import { type Id, NONE, type Seat } from "./ids.ts";
import { Field, Row, Status, Zone } from "./layout.ts";

/** Accessors read the slot as it is now. For an id that may have moved on, pass `lastKnown(game, id)`. */

export const read = (game: Game, id: Id, field: Field): number =>
  game.cells[((id & 0xffff) << Row.Shift) + field] as number;

export function write(game: Game, id: Id, field: Field, value: number): void {
  game.cells[((id & 0xffff) << Row.Shift) + field] = value;
}

export function add(game: Game, id: Id, field: Field, amount: number): void {
  write(game, id, field, read(game, id, field) + amount);
}

export const isPlayer = (game: Game, id: Id): boolean => id < game.seats;
export const zoneOf = (game: Game, id: Id): Zone => read(game, id, Field.Zone);

/** Whether the id still names something: a player, or an object that has not moved, phased out or ceased to exist. */
export function exists(game: Game, id: Id): boolean {
  return id !== NONE && read(game, id, Field.Id) === id && (zoneOf(game, id) < Zone.PhasedOut || isPlayer(game, id));
}

export const isIn = (game: Game, id: Id, zone: Zone): boolean =>
  id !== NONE && read(game, id, Field.Id) === id && zoneOf(game, id) === zone;
export const isPermanent = (game: Game, id: Id): boolean => isIn(game, id, Zone.Battlefield);

/** The id to read an object's characteristics through, whether or not it is still there (CR 608.2h). */
export function lastKnown(game: Game, id: Id): Id {
  if (read(game, id, Field.Id) === id) return id;
  for (let ghost = read(game, id, Field.Ghost); ghost !== NONE; ghost = read(game, ghost, Field.Ghost)) {
    if (read(game, ghost, Field.Remembers) === id) return ghost;
  }
  return id;
}

export const ownerOf = (game: Game, id: Id): Seat => read(game, id, Field.Owner);
export const controllerOf = (game: Game, id: Id): Seat => read(game, id, Field.Controller);
export const lastControllerOf = (game: Game, id: Id): Seat => controllerOf(game, lastKnown(game, id));
export const powerOf = (game: Game, id: Id): number => read(game, id, Field.Power);
export const toughnessOf = (game: Game, id: Id): number => read(game, id, Field.Toughness);
export const damageOn = (game: Game, id: Id): number => read(game, id, Field.Damage);
export const loyaltyOf = (game: Game, id: Id): number => read(game, id, Field.Loyalty);
export const typesOf = (game: Game, id: Id): number => read(game, id, Field.Types);
export const colorsOf = (game: Game, id: Id): number => read(game, id, Field.Colors);
export const keywordsOf = (game: Game, id: Id): number => read(game, id, Field.Keywords);
export const hostOf = (game: Game, id: Id): Id => read(game, id, Field.AttachedTo);
export const defenderOf = (game: Game, id: Id): Id => read(game, id, Field.Attacks);

/** Its present abilities and subtypes, with its name and mana cost. */
export const profileOf = (game: Game, id: Id): Profile => game.table.profiles[read(game, id, Field.Profile)] as Profile;
/** Its copiable values. */
export const faceOf = (game: Game, id: Id): Profile => game.table.profiles[read(game, id, Field.Face)] as Profile;
/** The physical card, even when it is face down. */
export const cardOf = (game: Game, id: Id): Profile => game.table.profiles[read(game, id, Field.Card)] as Profile;

/** Each `has` takes one bit, or several for "any of these". */
export const hasType = (game: Game, id: Id, type: Type): boolean => (typesOf(game, id) & type) !== 0;
export const hasKeyword = (game: Game, id: Id, keyword: Keyword): boolean => (keywordsOf(game, id) & keyword) !== 0;
export const hasRule = (game: Game, id: Id, rule: Rule): boolean => (read(game, id, Field.Rules) & rule) !== 0;
export const hasStatus = (game: Game, id: Id, status: Status): boolean => (read(game, id, Field.Status) & status) !== 0;

export const isCreature = (game: Game, id: Id): boolean => hasType(game, id, Type.Creature);
export const isTapped = (game: Game, id: Id): boolean => hasStatus(game, id, Status.Tapped);

export function setStatus(game: Game, id: Id, status: Status): void {
  write(game, id, Field.Status, read(game, id, Field.Status) | status);
}

export function clearStatus(game: Game, id: Id, status: Status): void {
  write(game, id, Field.Status, read(game, id, Field.Status) & ~status);
}
