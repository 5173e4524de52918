/**
 * A player or an object: a slot and an incarnation in one integer. An object that changes zone keeps its slot and
 * takes the next incarnation, so ids held from before no longer name it (CR 400.7).
 */
export type Id = number;

/** Players hold the first slots and never change incarnation, so a seat number is also the player's id. */
export type Seat = number;

export const NONE = -1;
export const NO_IDS: readonly Id[] = [];

export const MAX_SLOTS = 0x10000;

export const slotOf = (id: Id): number => id & 0xffff;

/** The id that an object takes after its next change of zone. */
export const successorOf = (id: Id): Id => (id + MAX_SLOTS) & 0x7fffffff;
