import * as z from "zod";
import { castingKeywords } from "./keywords/casting.ts";
import { permanentKeywords } from "./keywords/permanents.ts";
import { keyword } from "./keywords/shape.ts";
import { FLAG_KEYWORDS } from "./vocabulary.ts";

/** `engine/src/keywords/` spells out those that stand for other abilities. */
export const keywordAbility = z.discriminatedUnion("keyword", [
  keyword(FLAG_KEYWORDS, {}),
  /** "You may exert this creature as it attacks." */
  keyword(["exert"], {}),
  ...castingKeywords,
  ...permanentKeywords,
]);
export type KeywordAbility = z.infer<typeof keywordAbility>;
