import { ARTIFACT_TYPES, CREATURE_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, PLANESWALKER_TYPES } from "../card/subtypes.ts";
import { Type } from "./bits.ts";

const FAMILIES = [
  [Type.Land, LAND_TYPES],
  [Type.Artifact, ARTIFACT_TYPES],
  [Type.Enchantment, ENCHANTMENT_TYPES],
  [Type.Planeswalker, PLANESWALKER_TYPES],
  [Type.Creature, CREATURE_TYPES],
] as const;

/** The card type that a subtype goes with (CR 205.3). */
export const familyOf = (subtype: string): number =>
  FAMILIES.find(([, subtypes]) => subtypes.includes(subtype))?.[0] ?? Type.Creature;
