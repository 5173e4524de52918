import { InputError } from "../errors.ts";
import type { TextCard } from "./source.ts";

const MANA_COST = /(?:\{[^{}\s]{1,9}\}){1,30}$/;
const STATS = /^([\d*+-]+)\/([\d*+-]+)$/;
const LOYALTY = /^loyalty:? *(\d+)$/i;

/** One card as it is printed: name and cost, type line, rules text, then power/toughness or `Loyalty: n`. */
export function fromRulesText([title = "", ...lines]: readonly string[]): Omit<TextCard, "layout"> {
  const cost = MANA_COST.exec(title)?.[0] ?? (lines[0]?.startsWith("{") ? lines.shift() : undefined);
  const name = title.replace(MANA_COST, "").trim();
  const typeLine = lines.shift()?.replace(/ (--?|–) /, " — ");
  if (!name || !typeLine)
    throw new InputError("invalid-card", "expected JSON, or a card's name and cost, then its type line, then its text");
  const [, power, toughness] = STATS.exec(lines.at(-1) ?? "") ?? [];
  const [, loyalty] = LOYALTY.exec(lines.at(-1) ?? "") ?? [];
  if (power ?? loyalty) lines.pop();
  return { name, mana_cost: cost ?? "", type_line: typeLine, oracle_text: lines.join("\n"), power, toughness, loyalty };
}
