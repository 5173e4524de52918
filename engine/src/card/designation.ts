/** Day and night belong to the game, so every player has the same one. */
export const PLAYER_DESIGNATIONS = [
  "monarch",
  "initiative",
  "city's blessing",
  "enduring story",
  "speed",
  /** Its level is how often the Ring has tempted them. */
  "ring",
  "dungeons completed",
  "Tomb of Annihilation completed",
  "day",
  "night",
] as const;

export const PERMANENT_DESIGNATIONS = [
  "class level",
  "monstrous",
  "renowned",
  "saddled",
  "solved",
  "harnessed",
  "prepared",
  "manifested",
  "suspected",
  "paired",
  "Ring-bearer",
  "tribute paid",
  /** It came under its controller's control since their last upkeep, for echo. */
  "newcomer",
] as const;

/**
 * Markers that the rules give to a player or a permanent. They are not counters, and are never copied. A dungeon's
 * `room` is the number of the room that the venture marker is on.
 */
export const DESIGNATIONS = [...PLAYER_DESIGNATIONS, ...PERMANENT_DESIGNATIONS, "room"] as const;
export type Designation = (typeof DESIGNATIONS)[number];
