import * as z from "zod";
import { costChange } from "../casting-rules.ts";
import { cost } from "../cost.ts";
import { ability, condition, filter, flag, manaSymbols, optional, quantity, selector } from "../node.ts";
import { keyword } from "./shape.ts";

/** Keywords that are followed by nothing. */
export const PLAIN_KEYWORDS = [
  "ascend",
  "provoke",
  "banding",
  "haunt",
  "battle cry",
  "compleated",
  "daybound",
  "decayed",
  "dethrone",
  "devoid",
  "enlist",
  "increment",
  "evolve",
  "exalted",
  "exploit",
  "extort",
  "flanking",
  "for Mirrodin!",
  "ingest",
  "job select",
  "living weapon",
  "melee",
  "mentor",
  "myriad",
  "nightbound",
  "persist",
  "phasing",
  "prowess",
  "ravenous",
  "read ahead",
  "riot",
  "soulbond",
  "living metal",
  "start your engines!",
  "station",
  "storied",
  "training",
  "umbra armor",
  "undying",
  "unleash",
  "partner",
  "friends forever",
  "choose a Background",
  "Doctor's companion",
  "can be your commander",
] as const;

/** Keywords that are followed by a number. */
export const NUMBERED_KEYWORDS = [
  "afflict",
  "afterlife",
  "amplify",
  "firebending",
  "rampage",
  "poisonous",
  "annihilator",
  "bloodthirst",
  "bushido",
  "crew",
  "fabricate",
  "fading",
  "graft",
  "hideaway",
  "mobilize",
  "modular",
  "renown",
  "saddle",
  "soulshift",
  "tribute",
  "vanishing",
] as const;

const abilities = z.array(ability);
const stats = { power: optional(z.int()), toughness: optional(z.int()) };

export const permanentKeywords = [
  keyword(PLAIN_KEYWORDS, {}),
  keyword(NUMBERED_KEYWORDS, { amount: quantity }),
  /** It matters only outside the game, so the condition on the deck is kept as words (CR 702.139a). */
  keyword(["companion"], { requirement: z.string() }),
  keyword(["toxic"], { amount: z.int().min(1) }),
  keyword(
    [
      "ward",
      "echo",
      "cumulative upkeep",
      "outlast",
      "level up",
      "reconfigure",
      "embalm",
      "eternalize",
      "encore",
      "More Than Meets the Eye",
      "offspring",
      "squad",
    ],
    { cost },
  ),
  /** With a filter, only such creatures: "equip Knight". */
  keyword(["equip"], {
    costChange: optional(costChange),
    perTurn: optional(z.int().min(1)),
    cost,
    filter: optional(filter),
  }),
  /** Creatures, when the filter is left out. */
  keyword(["devour"], { amount: quantity, filter: optional(filter) }),
  keyword(["champion"], { filter }),
  /** `count` materials, or with `orMore` at least that many. */
  keyword(["craft"], { mana: manaSymbols, filter, count: z.int().min(1), orMore: flag }),

  keyword(["partner with"], { name: z.string().min(1) }),
  keyword(["to solve"], { condition }),
  /** From sources that fit the filter: `{}` is "from everything". */
  keyword(["protection", "hexproof from"], { filter }),
  /** The land that the defending player must control. */
  keyword(["landwalk"], { filter }),
  keyword(["enchant"], { filter: optional(filter), players: optional(selector) }),

  // Each of these heads a section of the text box, and holds the abilities printed in it.
  keyword(["solved", "max speed", "∞"], { abilities }),
  keyword(["backup"], { amount: z.int().min(1), abilities }),
  keyword(["class level"], { level: z.int().min(2), mana: manaSymbols, abilities }),
  /** A leveler's band of level counters, and a station card's of charge counters. */
  keyword(["level", "charge"], { from: z.int().min(1), to: optional(z.int().min(1)), ...stats, abilities }),
] as const;
