import * as z from "zod";
import { cost } from "../cost.ts";
import { eventPattern } from "../event.ts";
import { condition, effects, flag, list, node, optional, selector } from "../node.ts";

const who = optional(selector);

export const flowEffects = [
  node("if", { condition, effects, otherwise: optional(effects) }),
  /** The inner instructions are carried out by `who` too. */
  node("may", { who, effects }),
  /** Happens only if the whole cost is paid. */
  node("pay", { who, cost }),
  node("unless", { who, cost, effects }),
  node("forEach", { of: selector, effects }),
  /** Chosen as the spell or ability goes on the stack (CR 700.2), so it is the ability's only instruction. */
  node("modal", {
    min: z.int().min(0),
    max: z.int().min(1),
    modes: list(z.strictObject({ effects, cost: optional(cost) })),
  }),
  /** Chosen on resolution: "discard a card or sacrifice a land". */
  node("oneOf", { who, options: list(effects) }),
  /** Only names something, for later instructions. */
  node("choose", { who, what: selector }),
  /** Noted on the source, for the filter axis `chosen`. */
  node("chooseValue", { value: z.enum(["color", "creatureType"]) }),
  node("flipCoin", {}),
  /** Triggers once, or with `thisTurn` each time until the turn ends (CR 603.7). */
  node("delay", { event: eventPattern, effects, thisTurn: flag, notThisTurn: flag }),
  /** "When you do" (CR 603.12). */
  node("reflexive", { effects }),
] as const;
