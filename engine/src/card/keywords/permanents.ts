import { cost } from "../cost.ts";
import { filter, optional, selector } from "../node.ts";
import { keyword } from "./shape.ts";

export const permanentKeywords = [
  keyword(["prowess"], {}),
  keyword(["equip", "ward"], { cost }),
  /** From sources that fit the filter: `{}` is "from everything". */
  keyword(["protection", "hexproof from"], { filter }),
  /** The land that the defending player must control. */
  keyword(["landwalk"], { filter }),
  keyword(["enchant"], { filter: optional(filter), players: optional(selector) }),
] as const;
