import * as z from "zod";
import { eventPattern } from "./event.ts";
import { comparison } from "./filter.ts";
import type { Named } from "./named.ts";
import {
  condition,
  definePart,
  designation,
  filter,
  list,
  node,
  optional,
  quantity,
  selector,
  step,
  zone,
} from "./node.ts";

export const conditionSchema = definePart(
  "condition",
  z.discriminatedUnion("kind", [
    node("exists", { filter }),
    node("compare", { value: quantity, is: comparison, to: quantity }),
    /** Some object of `what` fits the filter, wherever it is or as it last was. */
    node("is", { what: selector, filter }),
    /** "If you do": the instruction before was chosen and happened. A coin flip happens when it is won. */
    node("did", {}),
    /** It is still the same object, in that zone. */
    node("isIn", { what: selector, zone }),
    node("paid", { cost: z.string() }),
    /** It is, or was, a spell that was cast: from that zone, if one is given. */
    node("wasCast", { what: selector, from: optional(zone) }),
    /** As it was when the spell was cast. */
    node("asAnnounced", { condition }),
    node("happened", { event: eventPattern }),
    /** A spell or ability that one of `who` controls is resolving. */
    node("causedBy", { who: selector }),
    /** This anchor word was chosen for the source (CR 614.12c). */
    node("chose", { word: z.string() }),
    node("turnOf", { who: selector }),
    node("designated", { what: selector, as: designation, atLeast: optional(z.int().min(2)) }),
    node("step", { steps: list(step) }),
    node("not", { condition }),
    node("and", { of: list(condition) }),
    node("or", { of: list(condition) }),
  ]),
);
export type Condition = Named<z.infer<typeof conditionSchema>>;
