import type { CardView } from "stackwise/engine";

/** Permanents that nothing tells apart, or one permanent with what is attached to it. */
export interface Pile {
  readonly cards: [CardView, ...CardView[]];
  readonly attachments: readonly CardView[];
}

/**
 * One side's permanents in piles. An attachment lies with its host, whoever controls it.
 * `standing` tells apart cards that are alike but for something that the view does not hold.
 */
export function pilesOf(permanents: readonly CardView[], seat: number, standing = (_id: string) => ""): Pile[] {
  const ids = new Set(permanents.map(({ id }) => id));
  const attachedTo = (host: CardView): CardView[] =>
    permanents.filter((card) => card.attachedTo === host.id).flatMap((card) => [card, ...attachedTo(card)]);
  const piles = new Map<string, Pile>();
  for (const card of permanents) {
    if (card.controller !== seat || ids.has(card.attachedTo ?? "")) continue;
    const { id, ...state } = card;
    const attachments = attachedTo(card);
    const stacks = attachments.length === 0 && (card.token || card.types.includes("land"));
    const key = stacks ? JSON.stringify([state, standing(id)]) : id;
    const pile = piles.get(key);
    if (pile) pile.cards.push(card);
    else piles.set(key, { cards: [card], attachments });
  }
  return [...piles.values()];
}

/** What fights or is fought stands in front. Behind are the lands by name, and then the rest. */
export function rowsOf(piles: readonly Pile[]): { front: Pile[]; back: Pile[] } {
  const having = (...types: string[]) =>
    piles.filter(({ cards }) => types.some((type) => cards[0].types.includes(type)));
  const front = having("creature", "planeswalker", "battle");
  const lands = having("land").sort((a, b) => a.cards[0].name.localeCompare(b.cards[0].name));
  return { front, back: [...new Set([...lands, ...piles])].filter((pile) => !front.includes(pile)) };
}
