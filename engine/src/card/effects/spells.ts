import * as z from "zod";
import { cost } from "../cost.ts";
import { counter, filter, flag, node, optional, quantity, selector, who } from "../node.ts";

export const spellEffects = [
  /** With `to`, a countered spell goes there instead of the graveyard. */
  node("counter", {
    what: selector,
    to: optional(z.enum(["exile", "hand", "library"])),
    suspendFor: optional(z.int()),
  }),
  node("copySpell", { who, what: selector, amount: optional(quantity), newTargets: flag }),
  /** With `must`, "change the target": to another legal one, if there is any (CR 115.7a). */
  node("chooseNewTargets", { who, what: selector, must: flag }),
  /** One of its targets becomes `to`, if that would be legal (CR 115.7b). */
  node("redirectTarget", { what: selector, to: selector }),
  /** Those that don't have suspend gain it. */
  node("gainSuspend", { what: selector }),
  /** Casts during the resolution (CR 608.2g): free, for the alternative cost named by `using`, or else as usual. */
  node("cast", {
    who,
    what: selector,
    free: flag,
    using: optional(z.string()),
    /** Due as well: with `free`, it takes the place of the mana cost. */
    cost: optional(cost),
    /** A copy of the card is cast, and not the card (CR 707.12). */
    copy: flag,
    /** A land may be played instead. */
    orPlay: flag,
    exileAfter: flag,
    anyMana: optional(z.enum(["color", "type"])),
    /** A creature cast this way has haste, as by suspend. */
    haste: flag,
  }),
  /** CR 701.57a. Cascade leaves a card that is not cast with the rest (CR 702.85a). */
  node("discover", { who, amount: quantity, cascade: flag }),
  /** Onto the battlefield, tapped and attacking in place of the attacker that the cost returned (CR 702.49c). */
  node("relieveAttacker", { what: selector }),
  /** So many in all, from among these permanents. */
  node("removeCountersAmong", { filter, counter: optional(counter), amount: quantity }),
  /** CR 701.59a. */
  node("collectEvidence", { amount: quantity }),
] as const;
