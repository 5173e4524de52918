import * as z from "zod";
import { eventPattern } from "./event.ts";
import type { Named } from "./named.ts";
import {
  color,
  condition,
  counter,
  definePart,
  filter,
  flag,
  list,
  node,
  optional,
  quantity,
  selector,
} from "./node.ts";
import { COLORS } from "./vocabulary.ts";

export const quantitySchema = definePart(
  "quantity",
  z.union([
    z.int(),
    /** `"x"` is the announced X. An X that the text defines is written out as its definition. */
    z.enum(["x", "eventAmount"]),
    z.discriminatedUnion("kind", [
      node("count", {
        filter,
        distinct: optional(
          z.enum(["names", "types", "colors", "basicLandTypes", "creatureTypes", "manaValues", "powers", "party"]),
        ),
      }),
      node("size", { of: selector }),
      /** Summed over several, unless `take` says otherwise. */
      node("stat", {
        stat: z.enum(["power", "toughness", "manaValue", "life", "colors", "x", "typeWords"]),
        of: selector,
        take: optional(z.enum(["greatest", "least"])),
      }),
      /** Of every kind when `counter` is left out. */
      node("counters", { counter: optional(counter), on: selector }),
      node("devotion", { colors: optional(list(color)), chosen: optional(z.literal("color")) }),
      node("speed", { of: selector }),
      /** The most spells that one player cast last turn. */
      node("spellsLastTurn", {}),
      /** Which of the active player's own turns this is, from 1. */
      node("turnsTaken", {}),

      /** How often it happened this turn; with `sum`, the total of its amounts; with `subjects`, to how many objects. */
      node("events", { event: eventPattern, sum: flag, subjects: flag }),
      /** How many times this ability has resolved this turn, this time included. */
      node("resolutions", {}),
      /** How many times it has been activated this turn. */
      node("activations", {}),
      /** By the ability's controller. */
      node("lifeLostLastTurn", {}),
      /** The life that was paid for Phyrexian mana symbols, to cast the source. */
      node("lifeForMana", {}),
      node("startingLife", {}),
      /** None, outside the Commander variant (CR 903.8). */
      node("commanderCasts", {}),
      node("difference", { of: quantity, minus: quantity }),
      /** The mana symbols of these colours in the mana costs of `of`. */
      node("symbols", { colors: list(color), of: selector }),
      /** The amount of the latest instruction or cost of that kind: "the damage dealt this way". */
      node("resultAmount", { of: z.string() }),
      /** How many times the optional or alternative cost of that name was paid. */
      node("paid", { cost: z.string() }),
      /** How much mana was spent to cast it: of one type, `from` such sources, or with `distinct` how many colours. */
      node("manaSpent", {
        on: selector,
        type: optional(z.enum([...COLORS, "colorless"])),
        from: optional(filter),
        distinct: flag,
      }),
      /** As it was when the spell was cast or the ability activated. */
      node("asAnnounced", { of: quantity }),
      node("sum", { of: list(quantity) }),
      node("product", { of: list(quantity) }),
      node("half", { of: quantity, round: z.enum(["up", "down"]) }),
      node("quotient", { of: quantity, by: quantity, round: z.enum(["up", "down"]) }),
      node("powerOfTwo", { of: quantity }),
      node("either", { condition, yes: quantity, no: quantity }),
    ]),
  ]),
);
export type Quantity = Named<z.infer<typeof quantitySchema>>;
