import * as z from "zod";
import { cost } from "./cost.ts";
import { color, condition, filter, flag, manaSymbols, node, optional, quantity, selector, zone } from "./node.ts";

const costChangeShape = {
  /** This much more generic mana, or less when negative. */
  amount: quantity,
  /** `amount` times these symbols instead. */
  mana: optional(manaSymbols),
  /** A reduction that the cost's coloured mana cannot take up is lost, and not taken off its generic mana. */
  coloredOnly: flag,
  /** Only if it targets one of these. */
  targeting: optional(selector),
  /** Once for each target beyond the first. */
  perExtraTarget: flag,
  /** `amount` is instead the least mana that it can cost in all. */
  floor: flag,
  /** It can't reduce the cost to less than one mana. */
  leavesOne: flag,
};

export const costChange = z.strictObject({
  ...costChangeShape,
  /** `amount` times its source's mana cost instead. */
  byManaCost: flag,
  condition: optional(condition),
});
export type CostChange = z.infer<typeof costChange>;

/** The modifications that change how cards are played and paid for. */
export const castingModifications = [
  /** To the cost of the affected spells, if cast `from` there, or from anywhere but `notFrom`. */
  node("costChange", { ...costChangeShape, from: optional(zone), notFrom: optional(zone) }),
  /** To the cost of the affected objects' activated abilities: those of `keyword`, activated by `who`. */
  node("abilityCostChange", {
    ...costChangeShape,
    keyword: optional(z.string()),
    who: optional(selector),
    exceptMana: flag,
  }),
  /** `who`, or else the effect's controller, may play the affected cards from where they are. */
  node("mayPlay", {
    who: optional(selector),
    /** Each card's owner, instead. */
    byOwner: flag,
    /** Only as a land or spell that fits. */
    filter: optional(filter),
    spellsOnly: flag,
    free: flag,
    /** Due as well: with `free`, it takes the place of the mana cost. */
    cost: optional(cost),
    /** Only for the alternative cost of that name. */
    using: optional(z.string()),
    /** Not in the turn in which the card got there. */
    later: flag,
    /** One card in all, or from a static ability one each turn. */
    once: flag,
    exileAfter: flag,
    /** Mana may be spent as though it were of any colour, or of any type. */
    anyMana: optional(z.enum(["color", "type"])),
    as: optional(z.enum(["plot", "adventure", "flashback", "escape"])),
  }),
  /** The affected spells may be cast as though they had flash, or such abilities of the affected permanents activated so. */
  node("asThoughFlash", { activating: optional(z.enum(["loyalty", "equip"])) }),
  /** The affected players can cast spells only when they could cast a sorcery. */
  node("sorceryTimingOnly", {}),
  /** The affected spells may be paid for with mana of any type: with `colorsOnly`, only their coloured symbols. */
  node("anyManaPays", { colorsOnly: flag }),
  /** The affected players keep unspent mana, of one colour or of all types, as steps end. */
  node("keepsMana", { color: optional(color) }),
  /** The affected players may look at the top card of their library, or play with it `revealed`. */
  node("showTopCard", { revealed: flag }),
] as const;
