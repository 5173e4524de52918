import * as z from "zod";
import { cost } from "./cost.ts";
import { eventPattern } from "./event.ts";
import { keywordAbility } from "./keyword.ts";
import { modification } from "./modification.ts";
import { condition, definePart, effects, flag, list, node, optional, selector, zone } from "./node.ts";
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
    /** An optional one is remembered under `name`, for `paid`. */
    node("additionalCost", { cost, name: optional(z.string()), optional: flag, repeatable: flag }),
    /** Another way to cast the card (CR 118.9), remembered under `name`, for `paid`. */
    node("alternativeCost", {
      cost,
      name: optional(z.string()),
      condition: optional(condition),
      /** The hand when left out. */
      from: optional(zone),
      exileAfter: flag,
      faceDown: flag,
      /** Only while an instruction offers it, as madness does. */
      offered: flag,
    }),
    /** An action that does not use the stack (CR 116). */
    node("specialAction", { name: z.string(), cost, effects, ...worksIn, sorcerySpeed: flag, whileFaceDown: flag }),
    node("castOnlyIf", { condition }),
    /** Carried out before the first turn, if the card is in its owner's opening hand (CR 103.6). */
    node("openingHand", { effects }),
  ]),
);
export type Ability = z.infer<typeof abilitySchema>;
