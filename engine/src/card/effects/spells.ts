import * as z from "zod";
import { flag, node, optional, quantity, selector } from "../node.ts";

const who = optional(selector);

export const spellEffects = [
  /** With `to`, a countered spell goes there instead of the graveyard. */
  node("counter", {
    what: selector,
    to: optional(z.enum(["exile", "hand", "library"])),
    suspendFor: optional(z.int()),
  }),
  node("copySpell", { who, what: selector, amount: optional(quantity), newTargets: flag }),
  node("chooseNewTargets", { who, what: selector }),
  /** Casts during the resolution (CR 608.2g): free, for the alternative cost named by `using`, or else as usual. */
  node("cast", {
    who,
    what: selector,
    free: flag,
    using: optional(z.string()),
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
  /** CR 701.59a. */
  node("collectEvidence", { amount: quantity }),
] as const;
