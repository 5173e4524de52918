import * as z from "zod";
import { costChange } from "./casting-rules.ts";
import { cost } from "./cost.ts";
import { eventPattern } from "./event.ts";
import { keywordAbility } from "./keyword.ts";
import { modification } from "./modification.ts";
import type { Named } from "./named.ts";
import { condition, definePart, effects, filter, flag, list, node, optional, selector, zone } from "./node.ts";
import { replacementShape } from "./replacement.ts";

/** Where the ability works, when not on the battlefield (CR 113.6). */
const worksIn = { zone: optional(zone) };

export const abilitySchema = definePart(
  "ability",
  z.discriminatedUnion("kind", [
    keywordAbility,
    /** All the instructions of an instant or sorcery: a face has one at most. */
    node("spell", { effects }),
    node("activated", {
      cost,
      effects,
      ...worksIn,
      sorcerySpeed: flag,
      condition: optional(condition),
      perTurn: optional(z.int().min(1)),
      /** For a mana ability: only with priority, and never while paying. */
      instantSpeed: flag,
      /** "Activate only once." */
      once: flag,
      /** Who may activate it, when not just its controller. */
      activator: optional(z.enum(["players", "opponents"])),
      /** Changes to its own cost. */
      costChange: optional(costChange),
      /** The keyword that it belongs to, for effects that name it. */
      keyword: optional(z.string()),
    }),
    /** A trigger on the source's own move, discard or cast needs no `zone`. */
    node("triggered", {
      events: list(eventPattern),
      /** The intervening "if" (CR 603.4). */
      condition: optional(condition),
      effects,
      ...worksIn,
      perTurn: optional(z.int().min(1)),
    }),
    /** A spell's statics about itself ("can't be countered", "costs {1} less") have the zone `"stack"`. */
    node("static", {
      affects: selector,
      modifications: list(modification),
      condition: optional(condition),
      ...worksIn,
      /** Characteristic-defining: it works in every zone (CR 604.3). */
      defining: flag,
    }),
    /** A replacement of the source's own entering or moving needs no `zone`. */
    node("replacement", { ...replacementShape, ...worksIn }),
    /** An optional one is remembered under `name`, for `paid`. With `or`, any one of the costs will do. */
    node("additionalCost", {
      cost,
      or: optional(list(cost)),
      name: optional(z.string()),
      optional: flag,
      repeatable: flag,
      /** Due once for each mode beyond the first (CR 702.120a). */
      perExtraMode: flag,
    }),
    /** Another way to cast the card (CR 118.9), remembered under `name` or else its mana, for `paid`. */
    node("alternativeCost", {
      cost,
      /** The mana cost is due as well. */
      inAddition: flag,
      name: optional(z.string()),
      condition: optional(condition),
      /** When left out: the hand, or wherever an effect allows. */
      from: optional(zone),
      instantSpeed: flag,
      exileAfter: flag,
      faceDown: flag,
      /** Only while an instruction offers it, as madness does. */
      offered: flag,
      /** A permanent is chosen first, as the cost's `choose` result, and takes that much off the total. */
      discount: optional(z.strictObject({ filter, stat: z.enum(["power", "manaValue"]), optional: flag })),
      /** What the spell is instead: an Aura, a spell with "each" for "target", only `effects`, or its back face. */
      becomes: optional(z.enum(["bestowed", "overloaded", "cleaved", "transformed"])),
      /** Its mana cost is then this cost, and these are its power and toughness (CR 718.3). */
      prototype: optional(z.strictObject({ power: z.int(), toughness: z.int() })),
      /** Follow the spell's own instructions. For a permanent spell they run once it has entered. */
      effects: optional(effects),
    }),
    /** An action that does not use the stack (CR 116). */
    node("specialAction", {
      name: z.string(),
      cost,
      effects,
      ...worksIn,
      condition: optional(condition),
      sorcerySpeed: flag,
      /** Only when the card could begin to be cast. */
      whenCastable: flag,
      whileFaceDown: flag,
    }),
    /** Matters only to deck construction: any number of copies when `most` is left out (CR 113.6n). */
    node("deckLimit", { name: z.string(), most: optional(z.int().min(1)) }),
    node("castOnlyIf", { condition }),
    /** Carried out before the first turn, if the card is in its owner's opening hand (CR 103.6). */
    node("openingHand", { effects }),
  ]),
);
export type Ability = Named<z.infer<typeof abilitySchema>>;
