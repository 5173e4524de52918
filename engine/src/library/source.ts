import type { CardDefinition } from "../card/index.ts";
import type { OracleCard } from "../oracle/index.ts";
import { keysOf } from "./names.ts";

/** A card as rules text. `legalities` maps a format to Scryfall's `legal`, `not_legal`, `restricted` or `banned`. */
export type TextCard = OracleCard & { legalities?: Record<string, string> };

/** A card before it is compiled: rules text, or a definition that is already valid. */
export type SourceCard = TextCard | CardDefinition;

export const isTextCard = (card: SourceCard): card is TextCard => "type_line" in card;

/** `A // B` for a card with two faces. */
export function printedName(card: SourceCard): string {
  return !isTextCard(card) && card.back ? `${card.name} // ${card.back.name}` : card.name;
}

/** Cards that can be found by name, without the others being read. */
export interface CardSource {
  /** The cards that have this among their `keysOf`. */
  named(key: string): readonly SourceCard[];
  /** Every printed name. */
  names(): readonly string[];
}

export function sourceOf(cards: readonly SourceCard[]): CardSource {
  const byKey = new Map<string, SourceCard[]>();
  for (const card of cards) {
    for (const key of keysOf(printedName(card))) byKey.set(key, [...(byKey.get(key) ?? []), card]);
  }
  return { named: (key) => byKey.get(key) ?? [], names: () => cards.map(printedName) };
}
