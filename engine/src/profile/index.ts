export { type Action, ActionKind } from "./action.ts";
export { countBits, Keyword, keywordBits, MANA_LETTERS, Mana, Rule, Type, typeBits } from "./bits.ts";
export { type ManaCost, parseMana } from "./mana-cost.ts";
export { once } from "./once.ts";
export { type Price, priceOf } from "./price.ts";
export type { Profile } from "./profile.ts";
export { type Script, scriptOf } from "./script.ts";
export { CardTable } from "./table.ts";
