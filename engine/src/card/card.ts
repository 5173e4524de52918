import * as z from "zod";
import { abilitySchema } from "./ability.ts";
import { conditionSchema } from "./condition.ts";
import { effectSchema } from "./effect.ts";
import { filterSchema } from "./filter.ts";
import type { Named } from "./named.ts";
import { ability, cardType, color, definePart, face, list, manaSymbols, optional, subtype, supertype } from "./node.ts";
import { quantitySchema } from "./quantity.ts";
import { selectorSchema } from "./selector.ts";

/** Never read: naming the nested parts here has them defined before any card is parsed. */
export const partSchemas = {
  ability: abilitySchema,
  condition: conditionSchema,
  effect: effectSchema,
  filter: filterSchema,
  quantity: quantitySchema,
  selector: selectorSchema,
};

const faceShape = {
  /** A token with no name of its own is named for its subtypes: "Goblin Token" (CR 111.4). */
  name: z.string().min(1),
  manaCost: optional(manaSymbols),
  /** Only where the mana cost does not give them. */
  colors: optional(z.array(color)),
  supertypes: optional(list(supertype)),
  types: list(cardType),
  subtypes: optional(list(subtype)),
  /** A printed `*` is 0, with a defining static ability. */
  power: optional(z.int()),
  toughness: optional(z.int()),
  loyalty: optional(z.int().min(0)),
  defense: optional(z.int().min(0)),
  /** Basic land types bring their mana abilities unstated (CR 305.6). */
  abilities: optional(list(ability)),
};

export const faceSchema = definePart("face", z.strictObject(faceShape));
export type Face = Named<z.infer<typeof faceSchema>>;

export const cardSchema = z.strictObject({
  ...faceShape,
  /** How the second face relates to the first. */
  layout: optional(z.enum(["split", "adventure", "modal", "transform", "prepare", "flip"])),
  back: optional(face),
});
export type CardDefinition = Named<z.infer<typeof cardSchema>>;
