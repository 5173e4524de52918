import * as z from "zod";
import { flag, node, optional, quantity, selector } from "../node.ts";

const who = optional(selector);

export const spellEffects = [
  /** With `to`, a countered spell goes there instead of the graveyard. */
  node("counter", { what: selector, to: optional(z.enum(["exile", "hand", "library"])) }),
  node("copySpell", { who, what: selector, amount: optional(quantity), newTargets: flag }),
  node("chooseNewTargets", { who, what: selector }),
  /** Casts during the resolution (CR 608.2g): free, for the alternative cost named by `using`, or else as usual. */
  node("cast", { who, what: selector, free: flag, using: optional(z.string()) }),
] as const;
