import type { Ability, Cost, Effect } from "../card/index.ts";
import { keywordBehind } from "../keywords/spell-out.ts";
import { describeAbility, describeCost, describeEffect } from "../oracle/index.ts";
import { capitalize, lowerFirst, spaced } from "../oracle/syntax/tokens.ts";
import { once } from "../profile/once.ts";

/** Instructions in a player's words. No card prints the parts of a keyword, so the grammar has no phrase for some. */

/** Null where the grammar could only list the instruction's fields. */
function phraseFor(effect: Effect, ability: Ability | undefined): string | null {
  const text = describeEffect(effect, ability);
  return text.startsWith(`${capitalize(spaced(effect.kind))} (`) ? null : text;
}

const inSequence = (effects: readonly Effect[], ability?: Ability) =>
  effects.map((effect) => lowerFirst(effectInWords(effect, ability))).join(", then ");

/** "Pay {2}", "Discard a card". */
export function paymentInWords(cost: Cost): string {
  const text = describeCost(cost);
  if (text.startsWith("(") && cost.actions) return capitalize(inSequence(cost.actions));
  return text.startsWith("{") ? `Pay ${text}` : text;
}

function inBrief(effect: Effect, ability: Ability | undefined): string {
  if (effect.kind === "may") return `You may ${inSequence(effect.effects, ability)}`;
  if (effect.kind === "pay") return paymentInWords(effect.cost);
  if (effect.kind === "cast") {
    const how = effect.using ? ` for its ${effect.using} cost` : effect.free ? " without paying its mana cost" : "";
    return `Cast ${effect.what === "self" ? "this" : "the"} card${how}`;
  }
  const amount = "amount" in effect && typeof effect.amount === "number" ? ` ${effect.amount}` : "";
  return `${capitalize(spaced(effect.kind))}${amount}`;
}

/** One instruction of an ability. */
export const effectInWords = (effect: Effect, ability?: Ability): string =>
  phraseFor(effect, ability) ?? inBrief(effect, ability);

const TAP = "{T}: ";

/** What a keyword stands for is called by the keyword. */
export const effectsInWords = once((effects: readonly Effect[]): string => {
  const keyword = keywordBehind(effects);
  if (keyword) return describeAbility(keyword);
  const ability: Ability = { kind: "activated", cost: { tap: true }, effects: [...effects] };
  // Some have words only as part of the whole, such as "where X is".
  const whole = effects.some((effect) => phraseFor(effect, ability) === null) ? describeAbility(ability) : "";
  if (whole.startsWith(TAP)) return whole.slice(TAP.length).replace(/\.$/, "");
  return effects.map((effect) => effectInWords(effect, ability)).join(". ");
});
