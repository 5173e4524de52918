import type { Ability, Effect } from "../card/index.ts";
import type { KeywordAbility } from "../card/keyword.ts";
import { once } from "../profile/once.ts";
import { castingKeywords } from "./casting.ts";
import type { Meanings } from "./meanings.ts";
import { permanentKeywords } from "./permanents.ts";

const MEANINGS: Meanings = { ...castingKeywords, ...permanentKeywords };

const KEYWORDS_BEHIND = new WeakMap<readonly Effect[], Ability>();

/** An ability, followed by those that it stands for if it is such a keyword (CR 702). */
export const spellOut = once((ability: Ability): Ability[] => {
  if (ability.kind !== "keyword") return [ability];
  const meaning = MEANINGS[ability.keyword] as (ability: KeywordAbility) => Ability[];
  const parts = meaning?.(ability) ?? [];
  for (const part of parts)
    if ("effects" in part && part.effects && !("abilities" in ability)) KEYWORDS_BEHIND.set(part.effects, ability);
  return [ability, ...parts.flatMap(spellOut)];
});

/** The keyword that these instructions spell out, if any. */
export const keywordBehind = (effects: readonly Effect[]): Ability | undefined => KEYWORDS_BEHIND.get(effects);
