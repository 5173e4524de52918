import { duration, modification } from "../modification.ts";
import { ability, flag, list, node, optional, quantity, selector, who } from "../node.ts";
import { replacement } from "../replacement.ts";

export const lastingEffects = [
  /** Pumps, grants, animations, control changes, permissions: every continuous effect from a resolution (CR 611.2). */
  node("modify", {
    what: selector,
    /** Only those that `what` names now, even if it changes only the rules for them. */
    marks: flag,
    modifications: list(modification),
    duration: optional(duration),
  }),
  /** With `once`, for the next event only; with `capacity`, for that much damage in all (CR 615.7). */
  node("replace", { replacement, duration: optional(duration), once: flag, capacity: optional(quantity) }),
  node("emblem", { who, abilities: list(ability) }),
] as const;
