import type { CardDefinition } from "../card/index.ts";
import { InputError } from "../errors.ts";
import { type CardLibrary, cardError } from "./library.ts";

export interface DeckEntry {
  name: string;
  count: number;
  line?: number | undefined;
}

/** A deck as written: names that may yet be mistyped, repeated or unsupported. */
export interface DeckList {
  name?: string | undefined;
  main: DeckEntry[];
  sideboard?: DeckEntry[];
  commanders?: DeckEntry[];
}

/** A deck that can be played, with one element for each copy of a card. */
export interface Deck {
  name: string;
  main: CardDefinition[];
  /** Only its supported cards. */
  sideboard: CardDefinition[];
}

export const MAX_DECK_CARDS = 1000;

export const countCards = (entries: readonly DeckEntry[] = []) => entries.reduce((sum, { count }) => sum + count, 0);

/** More different cards than any deck but a singleton one has. */
const SINGLETON_NAMES = 55;

/** Of its 100 cards (CR 903.5a), a list that does not mark the commanders has them in the sideboard or among the rest. */
function isCommanderDeck({ main, sideboard, commanders }: DeckList): boolean {
  const aside = countCards(sideboard);
  if (countCards(commanders) > 0) return true;
  if (aside > 2 || countCards(main) + aside !== 100) return false;
  return aside > 0 || new Set(main.map(({ name }) => name)).size >= SINGLETON_NAMES;
}

/** What keeps a deck from being played, whatever its cards are. */
export function deckShapeError(list: DeckList): InputError | undefined {
  if (isCommanderDeck(list)) {
    return new InputError("unsupported-format", "this is a Commander deck, and that format is not supported yet");
  }
  if (countCards(list.main) === 0) return new InputError("invalid-deck", "the main deck has no cards");
  if (countCards(list.main) + countCards(list.sideboard) > MAX_DECK_CARDS) {
    return new InputError("too-large", `a deck may hold at most ${MAX_DECK_CARDS} cards`);
  }
  return undefined;
}

/** The error of the first card that cannot be played, which also names the others. */
function refuseCards(entries: readonly DeckEntry[], library: CardLibrary): void {
  const [first, ...others] = entries.flatMap(({ name, line }) => {
    const found = library.lookup(name);
    return found.status === "supported" ? [] : [{ found, line }];
  });
  if (!first) return;
  const { code, reason } = cardError(first.found);
  const rest = others.map(({ found, line }) => `${found.name} (${found.status}${line ? `, line ${line}` : ""})`);
  throw new InputError(code, rest.length > 0 ? `${reason}\nAlso: ${rest.join("; ")}` : reason, { line: first.line });
}

/** The same cards make the same deck, and so the same games, in whatever order they were written. */
function copiesOf(entries: readonly DeckEntry[], library: CardLibrary): CardDefinition[] {
  const cards = entries.flatMap(({ name, count }): CardDefinition[] => {
    const found = library.lookup(name);
    return found.status === "supported" ? Array(count).fill(found.card) : [];
  });
  return cards.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/** Throws an `InputError` unless every card of the main deck is supported. */
export function resolveDeck(list: DeckList, library: CardLibrary): Deck {
  const error = deckShapeError(list);
  if (error) throw error;
  refuseCards(list.main, library);
  return {
    name: list.name ?? "Deck",
    main: copiesOf(list.main, library),
    sideboard: copiesOf(list.sideboard ?? [], library),
  };
}
