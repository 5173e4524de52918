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

/** Numbers cards in the order that it is first asked about them. */
export class CardIndex {
  private readonly indexes = new Map<CardDefinition, number>();

  readonly of = (card: CardDefinition): number =>
    this.indexes.get(card) ?? this.indexes.set(card, this.indexes.size).size - 1;

  get cards(): CardDefinition[] {
    return [...this.indexes.keys()];
  }
}

export function packPairings(pairings: readonly Pairing[]): PackedPairings {
  const index = new CardIndex();
  const packed = pairings.map((pairing) => mapCards(pairing, index.of));
  return { cards: index.cards, pairings: packed };
}

export function unpackPairings({ cards, pairings }: PackedPairings): Pairing[] {
  return pairings.map((pairing) => mapCards(pairing, (index) => cards[index] as CardDefinition));
}
