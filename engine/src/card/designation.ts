import * as z from "zod";
/** Markers that the rules give to a player or a permanent. They are not counters, and are never copied. */
export const DESIGNATIONS = [
  // Of players. Day and night belong to the game, so every player has the same one.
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
  // Of permanents.
  "class level",
  "monstrous",
  "renowned",
  "saddled",
  "solved",
  "prepared",
  "manifested",
  "suspected",
  "paired",
  "Ring-bearer",
  /** Of a dungeon: the number of the room that the venture marker is on. */
  "room",
  "tribute paid",
  /** It came under its controller's control since their last upkeep, for echo. */
  "newcomer",
] as const;
export type Designation = (typeof DESIGNATIONS)[number];

export const designation = z.enum(DESIGNATIONS);
