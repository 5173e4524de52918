import { countCards, type DeckList, InputError, MAX_DECK_CARDS } from "stackwise/engine";
import type { KnownCards } from "./card-line.ts";
import { findCsvLayout, parseCsvDeck } from "./csv.ts";
import { parseTextDeck } from "./text.ts";
import { parseXmlDeck } from "./xml.ts";

function parseAnyFormat(text: string, known: KnownCards): DeckList {
  if (text.trimStart().startsWith("<")) return parseXmlDeck(text);
  const layout = findCsvLayout(text);
  return layout ? parseCsvDeck(text, layout) : parseTextDeck(text, known);
}

/** Reads a deck in any format, told by its content. Throws an `InputError` with the line at fault. */
export function parseDeckList(text: string, known: KnownCards): DeckList {
  const lines = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // A list pasted from a chat comes inside a Markdown fence.
  const list = parseAnyFormat(lines.replace(/^```.*$/gm, ""), known);
  const total = countCards(list.main) + countCards(list.sideboard) + countCards(list.commanders);
  if (total === 0) throw new InputError("invalid-deck", "lists no cards");
  if (total > MAX_DECK_CARDS) throw new InputError("too-large", `a deck may hold at most ${MAX_DECK_CARDS} cards`);
  return list;
}
