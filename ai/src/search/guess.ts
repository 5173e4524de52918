import {
  BASIC_LAND_TYPES,
  type CardDefinition,
  nameKey,
  type Random,
  type Seat,
  type Situation,
  seenCards,
  starterCatalog,
  unseenCards,
} from "stackwise/engine";

/** A guessed deck has this shape. */
const DECK = { lands: 24, creatures: 22, others: 14, copies: 3, mostMana: 6 };

const COLOR_LETTERS = ["W", "U", "B", "R", "G"];

let starter: { spells: CardDefinition[]; basics: CardDefinition[] } | undefined;

function starterCards(): NonNullable<typeof starter> {
  if (starter === undefined) {
    const catalog = starterCatalog();
    const named = (name: string) => catalog.named(nameKey(name))[0] as CardDefinition;
    const spells = [...catalog.names()]
      .sort()
      .map(named)
      .filter((card) => card.manaCost !== undefined && manaValue(card) <= DECK.mostMana);
    starter = { spells, basics: BASIC_LAND_TYPES.map(named) };
  }
  return starter;
}

const isLand = (card: CardDefinition) => card.types.includes("land");
const isCreature = (card: CardDefinition) => card.types.includes("creature");

const manaValue = ({ manaCost = "" }: CardDefinition) =>
  [...manaCost.matchAll(/\{(\d*)[^}]*\}/g)].reduce((sum, [, generic]) => sum + (generic ? Number(generic) : 1), 0);

/** A bit for each colour that a card costs, or that it makes as a basic land type. */
function colorsIn({ manaCost = "", subtypes = [] }: CardDefinition): number {
  return COLOR_LETTERS.reduce(
    (colors, letter, index) =>
      manaCost.includes(letter) || subtypes.includes(BASIC_LAND_TYPES[index] as string)
        ? colors | (1 << index)
        : colors,
    0,
  );
}

/** More copies of what has been seen, filled out with starter cards and basic lands of the same colours. */
function plausibleCards(seen: readonly CardDefinition[], random: Random): CardDefinition[] {
  const { spells, basics } = starterCards();
  const colors = seen.reduce((all, card) => all | colorsIn(card), 0) || 1 << random.below(COLOR_LETTERS.length);
  const onColor = spells.filter((card) => colorsIn(card) !== 0 && (colorsIn(card) & ~colors) === 0);
  const fill = (
    count: number,
    fits: (card: CardDefinition) => boolean,
    fillers: readonly CardDefinition[],
  ): CardDefinition[] => {
    const known = seen.filter((card) => fits(card) && !card.supertypes?.includes("basic"));
    const moreCopies = [...new Set(known)].flatMap((card) =>
      new Array<CardDefinition>(Math.max(0, DECK.copies + 1 - known.filter((other) => other === card).length)).fill(
        card,
      ),
    );
    const cards = random.shuffle(moreCopies).slice(0, Math.ceil(count * 0.75));
    while (cards.length < count) cards.push(random.pick(fillers));
    return cards;
  };
  const isOther = (card: CardDefinition) => !isLand(card) && !isCreature(card);
  return [
    ...fill(
      DECK.lands,
      isLand,
      basics.filter((card) => colorsIn(card) & colors),
    ),
    ...fill(DECK.creatures, isCreature, onColor.filter(isCreature)),
    ...fill(DECK.others, isOther, onColor.filter(isOther)),
  ];
}

/** For each owner, what their hidden cards may be: the rest of their list if the seat knows it, or else a plausible deck. */
export function guessPools(situation: Situation, random: Random): CardDefinition[][] {
  return situation.decks.map(
    (_, owner: Seat) => unseenCards(situation, owner) ?? plausibleCards(seenCards(situation, owner), random),
  );
}
