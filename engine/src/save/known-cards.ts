import { LRUCache } from "lru-cache";
import type { CardDefinition } from "../card/index.ts";
import { validateCard } from "../card/validate.ts";

/** About a thousand cards. */
const MOST_CHARACTERS = 500_000;

const known = /* @__PURE__ */ new LRUCache<string, CardDefinition>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation: (_, text) => text.length,
});

/** A saved card, checked. Saves of one game hold the same cards, so each text is checked and compiled only once. */
export function knownCard(saved: CardDefinition): CardDefinition {
  const text = JSON.stringify(saved);
  let card = known.get(text);
  if (card === undefined) {
    validateCard(saved);
    // A copy, since the caller may go on to change its own.
    card = JSON.parse(text) as CardDefinition;
    known.set(text, card);
  }
  return card;
}
