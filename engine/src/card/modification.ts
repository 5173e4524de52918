import * as z from "zod";
import { castingModifications } from "./casting-rules.ts";
import { except } from "./copy.ts";
import { eventPattern } from "./event.ts";
import type { Named } from "./named.ts";
import {
  ability,
  cardType,
  color,
  condition,
  face,
  filter,
  flag,
  list,
  node,
  optional,
  quantity,
  selector,
  subtype,
  supertype,
} from "./node.ts";
import { RULE_FLAGS } from "./vocabulary.ts";

/** One thing that a continuous effect does to each object or player it affects. */
export const modification = z.discriminatedUnion("kind", [
  /** To the effect's controller when `to` is left out. */
  node("control", { to: optional(selector) }),
  /** Adds to the type line. With `replace`, a list takes the place of the old words of its sort (CR 205.1a). */
  node("types", {
    types: optional(list(cardType)),
    subtypes: optional(list(subtype)),
    supertypes: optional(list(supertype)),
    /** `"all"` is `"both"` even for an artifact creature, which otherwise keeps its types (CR 205.1b). */
    replace: optional(z.enum(["types", "subtypes", "both", "all"])),
    /** Also the subtype that was chosen for the source. */
    chosen: optional(z.enum(["creatureType", "landType"])),
    everyCreatureType: flag,
  }),
  /**
   * It becomes a copy of `of`. Once the effect has begun, `face` holds what was copied (CR 707.2c). In a static
   * ability, it is a copy of what was chosen as the source entered.
   */
  node("copy", { of: optional(selector), except, face: optional(face) }),
  /** With `onlySubtypes`, it keeps these types and loses all of their subtypes. */
  node("loseTypes", { types: list(cardType), onlySubtypes: flag }),
  node("colors", { colors: z.array(color), chosen: optional(z.literal("color")), add: flag }),
  node("name", { name: z.string() }),
  /** With `keepsSource`, protection that it gives does not remove the Aura that gives it; with `keepsYours`, anything of its controller's (CR 702.16n, 702.16p). */
  node("gain", { abilities: list(ability), keepsSource: flag, keepsYours: flag }),
  node("gainActivated", { of: selector, triggered: flag }),
  /** With `forGood`, no later effect gives them back. */
  node("lose", { keywords: list(z.string()), forGood: flag }),
  node("loseAllAbilities", {}),
  node("setStats", { power: optional(quantity), toughness: optional(quantity) }),
  /** What is worked out counts as zero if it is negative, unless the effect `doubles` (CR 107.1b). */
  node("pump", { power: quantity, toughness: quantity, doubles: flag }),
  node("switchStats", {}),

  // The rest change the rules rather than characteristics (CR 613.11).
  node("rule", { rule: z.enum(RULE_FLAGS) }),
  /** Of an object, the damage that it deals; of a player, the damage from sources that they control. */
  node("unpreventable", { combat: flag }),
  node("noCounters", {}),
  /** The effect's controller may target it as though it didn't have hexproof. */
  node("ignoreHexproof", {}),
  node("cantBeBlockedBy", { filter }),
  node("canBlockOnly", { filter }),
  /** It crews, and with `saddles` saddles, with this much more power, or else with its toughness. */
  node("crewPower", { more: optional(z.int().min(1)), saddles: flag }),
  /** Its controller may leave it tapped in their untap step, or it also untaps in everyone else's. */
  node("untaps", { when: z.enum(["ifChosen", "withOthers"]) }),
  node("extraBlocks", { amount: z.int().min(1) }),
  node("extraLands", { amount: z.int().min(1) }),
  ...castingModifications,
  /** The affected players can't cast such spells. */
  node("cantCast", { filter }),
  /**
   * No such event happens with an affected object as its subject, or an affected player as its player. With `after`,
   * none once that player has had so many this turn. A `target` event is `from` the stack when a spell targets.
   */
  node("cant", { event: eventPattern, after: optional(z.int().min(1)) }),
  /** Each such attack or block by an affected creature costs its controller this much generic mana. */
  node("toll", { event: eventPattern, amount: quantity }),
  /** It can't be blocked by fewer creatures. */
  node("fewestBlockers", { amount: z.int().min(2) }),
  node("mustBlock", { attacker: selector }),
  /** It can be blocked as though it didn't have landwalk: of this land type, or of any. */
  node("ignoreLandwalk", { subtype: optional(subtype) }),
  /** Its triggered abilities trigger an additional time: all, or those that such an event causes. */
  node("triggersAgain", { event: optional(eventPattern) }),
  /** Such events cause none of its abilities to trigger; of the players, no abilities at all. */
  node("noTriggers", { event: eventPattern }),
  node("handSize", { set: optional(quantity), add: optional(z.int()) }),
  /** Damage does not take the player's life total below this. */
  node("lifeFloor", { amount: z.int() }),
  /** In their untap step the player untaps at most so many of these. */
  node("untapLimit", { filter, amount: z.int().min(1) }),
]);
export type Modification = Named<z.infer<typeof modification>>;

/** An effect with no duration lasts for the rest of the game (CR 611.2a). */
export const duration = z.union([
  /** With `nextSpell`, it is for the next spell of its class that is cast this turn. */
  z.enum([
    "endOfTurn",
    "endOfCombat",
    "yourNextTurn",
    "endOfYourNextTurn",
    "yourNextUpkeep",
    "yourNextEndStep",
    /** It applies only during that turn. */
    "opponentsNextTurn",
    "nextSpell",
  ]),
  node("while", { condition }),
]);
export type Duration = z.infer<typeof duration>;
