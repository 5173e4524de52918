import * as z from "zod";
import type { Named } from "./named.ts";
import { color, effects, flag, manaSymbols, optional, quantity } from "./node.ts";

export const cost = z.strictObject({
  mana: optional(manaSymbols),
  /** The mana is due this many times: "{1} for each card in your graveyard". */
  times: optional(quantity),
  /** Mana whose generic part may also be paid by tapping artifacts and creatures (CR 701.67). */
  waterbend: optional(manaSymbols),
  /** The only mana that may be spent on X. */
  xPaidWith: optional(color),
  /** "X can't be 0", for an X in the mana or `times` of an activated ability or a `pay`. */
  leastX: optional(z.literal(1)),
  /** For replicate: the mana cost of the spell. */
  ownManaCost: flag,
  tap: flag,
  untap: flag,
  /** A loyalty ability's cost; `"-x"` is −X. */
  loyalty: optional(z.union([z.int(), z.literal("-x")])),
  /** Ordinary instructions, which must be possible in full: sacrifice, discard, `payLife` and so on. */
  actions: optional(effects),
});
export type Cost = Named<z.infer<typeof cost>>;
