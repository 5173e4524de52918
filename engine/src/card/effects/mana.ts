import * as z from "zod";
import { effects, filter, flag, list, manaSymbols, node, optional, quantity, selector, who } from "../node.ts";

/** What restricted mana may pay for (CR 106.6). */
const spending = z.strictObject({
  spells: optional(filter),
  /** The activated abilities of these sources: in any zone, unless the filter names the battlefield. */
  sources: optional(filter),
  /** Whatever is neither a spell nor an activated ability. */
  other: flag,
  /** Any cost that contains {X}. */
  xCosts: flag,
  /** A spell that it is spent on can't be countered. */
  uncounterable: flag,
});
export type Spending = z.infer<typeof spending>;

/** When the mana is spent on such a spell: a trigger (CR 106.6), or haste for the creature until end of turn. */
const whenSpent = z.strictObject({ filter, effects: optional(effects), haste: flag });
export type WhenSpent = z.infer<typeof whenSpent>;

const options = z.union([
  list(manaSymbols),
  /** There are no commanders in these games, so a commander's colours give no mana (CR 903.4f). */
  z.enum(["chosenColor", "commanderColors", "typeProduced"]),
  node("orChosenColor", { mana: manaSymbols }),
  node("colorsOf", { of: selector, each: flag }),
  /** CR 106.7. */
  node("couldProduce", { filter, colorless: flag }),
]);

export const manaEffects = [
  /** One of the options, `times` over. "Any color" is five options. */
  node("addMana", {
    who,
    options,
    times: optional(quantity),
    /** The option is chosen anew each time: "in any combination". */
    mixed: flag,
    only: optional(spending),
    whenSpent: optional(whenSpent),
    /** It stays in the pool until then. */
    until: optional(z.enum(["endOfCombat", "endOfTurn"])),
  }),
] as const;
