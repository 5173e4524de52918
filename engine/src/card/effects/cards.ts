import * as z from "zod";
import { modification } from "../modification.ts";
import { filter, flag, list, node, optional, quantity, selector, who, withCounters } from "../node.ts";

export const cardEffects = [
  node("draw", { who, amount: quantity, upTo: flag }),
  /** Each player discards only from their own hand. */
  node("discard", { who, what: selector }),
  node("mill", { who, amount: quantity }),
  node("scry", { who, amount: quantity }),
  node("surveil", { who, amount: quantity }),
  node("look", { who, what: selector }),
  node("reveal", { who, what: selector }),
  /** Reveals, or exiles, from the top of the player's library until `count` cards fit: one when left out. */
  node("revealUntil", { who, filter, count: optional(quantity), exile: flag }),
  /** `who` separates them into two piles. Its result is the pile that `chooser` takes. */
  node("piles", { who, what: selector, chooser: selector, firstFaceUp: flag }),
  /** Finds cards with a `choose` selector, in the searcher's own library unless it names an owner. Later instructions move them. */
  node("search", {
    who,
    what: selector,
    alsoIn: optional(list(z.enum(["graveyard", "hand"]))),
    /** "And/or": the player may leave the library alone. */
    optionalLibrary: flag,
  }),
  /** Cards that a search found stay out of the shuffle (CR 701.24b). */
  node("shuffle", { who, ifSearched: flag }),
  node("exile", { who, what: selector, faceDown: flag, withCounters, untilSourceLeaves: flag }),
  node("move", {
    who,
    what: selector,
    to: z.enum(["hand", "library", "graveyard", "battlefield"]),
    /** In a library: the top when left out. A number counts from the top, from 1. */
    position: optional(z.union([z.enum(["bottom", "shuffled"]), z.int().min(2)])),
    randomOrder: flag,
    /** On the battlefield: the player who puts it there controls it, unless it goes to its owner. */
    toOwner: flag,
    /** What it is from the moment that it enters: "that creature is a Zombie" (CR 611.2e). */
    becomes: optional(list(modification)),
    transformed: flag,
    tapped: flag,
    attacking: flag,
    /** What it enters attached to. */
    host: optional(selector),
    faceDown: flag,
    withCounters,
  }),
] as const;
