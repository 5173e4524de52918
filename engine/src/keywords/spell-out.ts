import type { Ability } from "../card/index.ts";
import type { KeywordAbility } from "../card/keyword.ts";
import { once } from "../profile/once.ts";
import { castingKeywords } from "./casting.ts";
import type { Meanings } from "./meanings.ts";
import { permanentKeywords } from "./permanents.ts";

const MEANINGS: Meanings = { ...castingKeywords, ...permanentKeywords };

/** An ability, followed by those that it stands for if it is such a keyword (CR 702). */
export const spellOut = once((ability: Ability): Ability[] => {
  if (ability.kind !== "keyword") return [ability];
  const meaning = MEANINGS[ability.keyword] as (ability: KeywordAbility) => Ability[];
  return [ability, ...(meaning?.(ability) ?? [])];
});
