import * as z from "zod";
import { cost } from "./cost.ts";
import { filter, node, optional, selector } from "./node.ts";
import { FLAG_KEYWORDS } from "./vocabulary.ts";

const keyword = <const Names extends readonly string[], Shape extends z.core.$ZodLooseShape>(
  names: Names,
  shape: Shape,
) => node("keyword", { keyword: z.enum(names), ...shape });

/** Keywords, grouped by what follows the word. `keywords/` spells out those that stand for other abilities. */
export const keywordAbility = z.discriminatedUnion("keyword", [
  keyword(FLAG_KEYWORDS, {}),
  keyword(["prowess", "storm"], {}),
  keyword(
    [
      "equip",
      "cycling",
      "flashback",
      "kicker",
      "multikicker",
      "entwine",
      "madness",
      "plot",
      "ward",
      "morph",
      "megamorph",
      "disguise",
    ],
    { cost },
  ),
  /** From sources that fit the filter: `{}` is "from everything". */
  keyword(["protection", "hexproof from"], { filter }),
  /** The land that the defending player must control. */
  keyword(["landwalk"], { filter }),
  keyword(["enchant"], { filter: optional(filter), players: optional(selector) }),
]);
export type KeywordAbility = z.infer<typeof keywordAbility>;
