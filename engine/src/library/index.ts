export { starterCatalog } from "./catalog.ts";
export {
  countCards,
  type Deck,
  type DeckEntry,
  type DeckList,
  deckShapeError,
  MAX_DECK_CARDS,
  resolveDeck,
} from "./deck.ts";
export { CardLibrary, type CardLookup, cardError, defineCard, type RefusedCard } from "./library.ts";
export { keysOf, nameKey } from "./names.ts";
export { fromRulesText } from "./rules-text.ts";
export { type CardSource, isTextCard, printedName, type SourceCard, sourceOf, type TextCard } from "./source.ts";
export { textCardFields, textFaceFields } from "./text-fields.ts";
