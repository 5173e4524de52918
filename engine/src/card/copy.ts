import * as z from "zod";
import { ability, cardType, color, counter, flag, list, node, optional, quantity, subtype, supertype } from "./node.ts";

/** How a copy differs from its original. The differences become part of its copiable values (CR 707.9). */
const copyException = z.discriminatedUnion("kind", [
  node("types", {
    types: optional(list(cardType)),
    subtypes: optional(list(subtype)),
    supertypes: optional(list(supertype)),
    replace: optional(z.enum(["types", "subtypes", "both"])),
  }),
  node("colors", { colors: z.array(color), add: flag }),
  node("gain", { abilities: list(ability) }),
  node("setStats", { power: quantity, toughness: quantity }),
  /** It keeps the name of the card that has the ability. */
  node("ownName", {}),
  node("notLegendary", {}),
  node("noManaCost", {}),
  /** It enters with more counters: with `ifType`, only if the copy has that type (CR 707.9e). */
  node("withCounters", { counter, amount: quantity, ifType: optional(cardType) }),
  /** It has the ability that makes it a copy. */
  node("thisAbility", {}),
]);
export type CopyException = z.infer<typeof copyException>;

export const except = optional(list(copyException));
