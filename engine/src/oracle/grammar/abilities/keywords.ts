import { BASIC_LAND_TYPES, type Filter } from "../../../card/index.ts";
import { keywordAbility } from "../../../card/keyword.ts";
import { keyword } from "../common.ts";
import { list, phrase, type Rules, synonym, vocabulary } from "../rules.ts";

const WITH_COST = keywordAbility.options.flatMap(({ shape }) => ("cost" in shape ? shape.keyword.options : []));

export const keywords: Rules = {
  keyword: [
    keyword("{keyword:flagKeyword}"),
    keyword("{keyword:costKeyword} ({cost.mana:mana}|— {cost:cost})"),
    keyword("protection from {filter:quality}", "protection"),
    keyword("hexproof from {filter:quality}", "hexproof from"),
    keyword("{filter.subtypes.0:landwalk}", "landwalk"),
    keyword("nonbasic landwalk <filter.notSupertypes.0=basic>", "landwalk"),
    keyword("enchant ({filter:noun}|{players:playerSort})", "enchant"),
  ],
  costKeyword: [vocabulary(WITH_COST)],
  landwalk: [vocabulary(BASIC_LAND_TYPES, (type) => `${type.toLowerCase()}walk`)],
  quality: [
    phrase("everything", {}),
    phrase("{colors:qualityColors}"),
    synonym("(all colors|each color)", { colors: ["white", "blue", "black", "red", "green"] }),
    phrase("multicolored<colorCount=multicolored>|monocolored<colorCount=monocolored>|the chosen color<chosen=color>"),
    phrase("{permanent}", undefined, { only: (filter: Filter) => filter.types ?? filter.subtypes }),
  ],
  qualityColors: [list("color", "and from|, and from", { between: ", from" })],
  keywordList: [list("keyword", "and")],

  quoted: [phrase("“ {ability} ”")],
  quotedAbilities: [list("quoted", "and")],
  granted: [phrase("{keyword}"), phrase("{quoted}")],
  grantedAbilities: [list("granted", "and")],
};
