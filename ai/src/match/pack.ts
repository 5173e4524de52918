import type { CardDefinition } from "stackwise/engine";
import { both, type MatchDeck, type Pairing } from "./pairing.ts";

/** Pairings as JSON: each card is defined once, and decks hold indexes into `cards`. */
export interface PackedPairings {
  cards: CardDefinition[];
  pairings: Pairing<number>[];
}

function mapCards<From, To>(pairing: Pairing<From>, convert: (card: From) => To): Pairing<To> {
  const mapDeck = ({ name, main, boarded }: MatchDeck<From>) => ({
    name,
    main: main.map(convert),
    boarded: boarded?.map(convert),
  });
  return { ...pairing, decks: both((side) => mapDeck(pairing.decks[side])) };
}

export function packPairings(pairings: readonly Pairing[]): PackedPairings {
  const indexes = new Map<CardDefinition, number>();
  const indexOf = (card: CardDefinition) => indexes.get(card) ?? indexes.set(card, indexes.size).size - 1;
  const packed = pairings.map((pairing) => mapCards(pairing, indexOf));
  return { cards: [...indexes.keys()], pairings: packed };
}

export function unpackPairings({ cards, pairings }: PackedPairings): Pairing[] {
  return pairings.map((pairing) => mapCards(pairing, (index) => cards[index] as CardDefinition));
}
