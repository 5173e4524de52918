import * as z from "zod";
import { cost } from "../cost.ts";
import { eventPattern } from "../event.ts";
import { condition, effects, filter, flag, list, node, optional, quantity, selector, who } from "../node.ts";

export const flowEffects = [
  node("if", { condition, effects, otherwise: optional(effects) }),
  /** The inner instructions are carried out by `who` too. With `anyOne`, "if a player does" asks whether any did. */
  node("may", { who, effects, anyOne: flag, oncePerTurn: flag }),
  /** Happens only if the whole cost is paid. */
  node("pay", { who, cost }),
  node("unless", { who, cost, effects }),
  /** With `only`, for the players who did, or did not, carry out the instruction before, or whom it damaged. */
  node("forEach", { of: selector, only: optional(z.enum(["did", "didNot", "damaged"])), effects }),
  /** With no `times`, it goes round again whenever a round reaches `again`. */
  node("repeat", { times: optional(quantity), effects }),
  node("again", {}),
  /**
   * An outcome happens when its word has the most votes, has them all, or has only some (`split`), or once for each of
   * them. In it, the vote's result is the players who chose that word.
   */
  node("vote", {
    voters: selector,
    secret: flag,
    words: z.array(z.string()).min(2),
    outcomes: list(
      z.strictObject({ word: z.string(), when: z.enum(["most", "mostOrTied", "all", "split", "each"]), effects }),
    ),
  }),
  /** Chosen as the spell or ability goes on the stack (CR 700.2), so it is the ability's only instruction. */
  node("modal", {
    min: z.int().min(0),
    max: z.int().min(1),
    modes: list(z.strictObject({ effects, cost: optional(cost) })),
    /** Other limits, for when the condition holds as it is announced. */
    instead: optional(z.strictObject({ condition, min: z.int().min(0), max: z.int().min(1) })),
    /** The same mode may be chosen more than once (CR 700.2d). For spells only. */
    repeats: flag,
    /** Only modes that have not been chosen for this object, ever or this turn. */
    unchosen: optional(z.enum(["ever", "thisTurn"])),
  }),
  /** Chosen on resolution: "discard a card or sacrifice a land". */
  node("oneOf", { who, options: list(effects) }),
  /** Only names something, for later instructions. */
  node("choose", { who, what: selector }),
  /** Noted on the source, for the filter axis `chosen`. */
  node("chooseValue", {
    value: z.enum(["color", "creatureType", "landType", "cardType", "name", "player", "word"]),
    /** The words to choose from, if not all. */
    among: optional(list(z.string())),
    except: optional(list(z.string())),
    /** The cards whose names may be chosen, and the players who may. */
    filter: optional(filter),
    players: optional(selector),
  }),
  /** Gives X its value for the instructions that follow. */
  node("defineX", { value: quantity }),
  /** One coin when `amount` is left out. The amount of its result is the number of flips won. */
  node("flipCoin", { amount: optional(quantity), untilLoss: flag }),
  /** The amount of its result is the number rolled. A row with no `to` has no upper end. */
  node("rollDie", {
    sides: z.int().min(2),
    table: optional(list(z.strictObject({ from: z.int(), to: optional(z.int()), effects }))),
  }),
  /** Triggers once, or with `thisTurn` each time until the turn ends, or with `nextOnly` too the first time (CR 603.7). */
  node("delay", {
    event: eventPattern,
    effects,
    thisTurn: flag,
    nextOnly: flag,
    notThisTurn: flag,
    untilYourNextTurn: flag,
  }),
  /** "When you do" (CR 603.12). A condition on what was done takes the place of "do". */
  node("reflexive", { condition: optional(condition), effects }),
] as const;
