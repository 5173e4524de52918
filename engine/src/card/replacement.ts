import * as z from "zod";
import { except } from "./copy.ts";
import { eventPattern } from "./event.ts";
import type { Named } from "./named.ts";
import { condition, counter, effects, flag, node, optional, quantity, selector, zone } from "./node.ts";

const change = z.discriminatedUnion("kind", [
  /** All of the damage, or up to `amount` of each event (CR 615). */
  node("prevent", { amount: optional(quantity) }),
  node("redirect", { to: selector }),
  /** Starts from `to` if that is given, multiplies, then adds. */
  node("amount", { to: optional(quantity), times: optional(z.int()), add: optional(quantity) }),
  /** With `effects`, only if those are not done. */
  node("destination", {
    effects: optional(effects),
    to: zone,
    position: optional(z.enum(["bottom", "shuffled"])),
    revealed: flag,
    withCounter: optional(counter),
  }),

  /** With `effects`, only if those are not done. */
  node("tapped", { effects: optional(effects) }),
  node("untapped", {}),
  /** `after` is carried out first, for the amount to count. */
  node("withCounters", { counter, amount: quantity, after: optional(effects) }),
  /** It enters as a copy, and then perhaps tapped. `exilesOriginal` is "when you do, exile that card". */
  node("copy", { of: selector, except, tapped: flag, exilesOriginal: flag }),
  /** "As this enters": runs first, and the event goes on. */
  node("first", { effects }),
  /** The event does not happen. */
  node("skip", {}),
]);

export const replacementShape = {
  event: eventPattern,
  condition: optional(condition),
  change,
  /** Follows the change. `eventAmount` is what was prevented, or else the event's own amount. */
  effects: optional(effects),
  optional: flag,
  /** Follows the event when an optional replacement is declined. */
  otherwise: optional(effects),
};

export const replacement = z.strictObject(replacementShape);
export type Replacement = Named<z.infer<typeof replacement>>;
