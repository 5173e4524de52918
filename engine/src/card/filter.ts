import * as z from "zod";
import type { Named } from "./named.ts";
import {
  cardType,
  color,
  condition,
  counter,
  definePart,
  designation,
  filter,
  flag,
  list,
  manaSymbols,
  optional,
  quantity,
  selector,
  subtype,
  supertype,
  zone,
} from "./node.ts";

export const comparison = z.enum(["exactly", "atLeast", "atMost", "greaterThan", "lessThan"]);
export type Comparison = z.infer<typeof comparison>;

const bound = z.strictObject({ is: comparison, value: quantity });
export type Bound = z.infer<typeof bound>;

const sharedAspect = z.enum(["name", "color", "creatureType", "landType", "cardType"]);
export type SharedAspect = z.infer<typeof sharedAspect>;

const jointly = z.union([
  z.enum(["sharedLandType", "sharedCreatureType", "differentNames", "differentPowers", "differentManaValues"]),
  z.strictObject({ total: z.enum(["power", "manaValue"]), atMost: quantity }),
]);
export type Jointly = z.infer<typeof jointly>;

const state = optional(z.boolean());

/** A class of objects, as a product of independent axes. A list means "any of these"; a `not` list, "none". */
export const filterSchema = definePart(
  "filter",
  z.strictObject({
    /** The battlefield when left out. `"stack"` means spells, and any other zone means cards. */
    zone: optional(zone),
    /** A card off the battlefield and the stack counts as its owner's (CR 108.4a). */
    controller: optional(selector),
    owner: optional(selector),
    types: optional(list(cardType)),
    allTypes: optional(list(cardType)),
    notTypes: optional(list(cardType)),
    subtypes: optional(list(subtype)),
    notSubtypes: optional(list(subtype)),
    supertypes: optional(list(supertype)),
    notSupertypes: optional(list(supertype)),
    colors: optional(list(color)),
    notColors: optional(list(color)),
    colorCount: optional(z.enum(["colorless", "monocolored", "multicolored"])),
    keywords: optional(list(z.string())),
    notKeywords: optional(list(z.string())),
    power: optional(bound),
    toughness: optional(bound),
    manaValue: optional(bound),
    attacking: state,
    blocking: state,
    blocked: state,
    tapped: state,
    token: state,
    faceDown: state,
    /** Its mana cost is exactly one of these. */
    manaCosts: optional(list(manaSymbols)),
    summoningSick: state,
    designation: optional(designation),
    /** Has a counter of that kind, or of any kind. */
    counter: optional(z.strictObject({ has: z.boolean(), kind: optional(counter) })),
    name: optional(z.string()),
    /** Has the value that was chosen for the source. */
    chosen: optional(z.enum(["color", "creatureType", "landType", "cardType", "name"])),
    /** Abilities on the stack rather than spells. */
    ability: optional(z.enum(["activated", "triggered", "any"])),
    /** Not the source of the ability. */
    other: flag,
    among: optional(selector),
    except: optional(selector),
    attachedTo: optional(selector),
    /** Has something of that aspect in common with one of `with`. */
    shares: optional(z.strictObject({ aspect: sharedAspect, with: selector })),
    /** In combat: it is attacking one of these, blocking one, or blocked by one. */
    attacks: optional(selector),
    blocks: optional(selector),
    blockedBy: optional(selector),
    /** On the stack: one of its targets is among these, or all are. */
    targets: optional(selector),
    targetsOnly: optional(selector),
    singleTarget: flag,
    /** Has a counter, an Equipment, or an Aura of its own controller's (CR 700.9). */
    modified: flag,
    /** Nothing is, outside the Commander variant (CR 903.3). */
    commander: flag,
    /** Nothing is, as a game has no sideboards (CR 400.11). */
    outsideGame: flag,
    /** Has {X} in its mana cost. */
    hasX: flag,
    /** Has an activated ability that is not a mana ability. */
    hasNonManaAbility: flag,
    /** Was cast with the optional or alternative cost of this name. */
    paid: optional(z.string()),
    /** Has dealt damage since it became this object. */
    dealtDamage: state,
    /** Has a permanent of one of these subtypes attached to it, or had as it left. */
    bearing: optional(list(subtype)),
    /** Is an adventurer card, whichever half was cast (CR 715.2a). */
    adventure: flag,
    /** Holds of the objects picked, taken together. Only in a target or a choice with `upTo`. */
    jointly: optional(jointly),
    /** Holds with the object as `"candidate"`. */
    where: optional(condition),
    /** Across axes: "blue or artifact card". These inner filters take the zone of the outer one. */
    anyOf: optional(list(filter)),
    allOf: optional(list(filter)),
    not: optional(filter),
  }),
);
export type Filter = Named<z.infer<typeof filterSchema>>;
