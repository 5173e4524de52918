/** The constructed formats that decks are checked against, by Scryfall's and MTGJSON's names for them. */
export const CONSTRUCTED_FORMATS = [
  "standard",
  "pioneer",
  "modern",
  "legacy",
  "vintage",
  "pauper",
  "premodern",
  "historic",
  "timeless",
] as const;
