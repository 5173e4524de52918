import {
  BASIC_LAND_TYPES,
  type CardDefinition,
  mentions,
  nameKey,
  once,
  parseMana,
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

const manaValue = once(({ manaCost }: CardDefinition) => parseMana(manaCost).value);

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

const KILLING = ["damage", "destroy", "exile"];

const sizeOf = ({ power, toughness, abilities = [] }: CardDefinition) =>
  (Number(power) || 0) + (Number(toughness) || 0) + abilities.length;

const kills = once((card: CardDefinition) => KILLING.some((word) => mentions(card.abilities, word)));

/** How poorly a card stands in for another. */
const unlikeness = (card: CardDefinition, model: CardDefinition) =>
  2 * Math.abs(manaValue(card) - manaValue(model)) +
  Math.max(0, sizeOf(model) - sizeOf(card)) +
  (kills(model) && !kills(card) ? 3 : 0);

const TRIED_AS_STAND_INS = 12;

/** For each model, the likest of a few choices. */
function standIns(models: readonly CardDefinition[], choices: CardDefinition[], random: Random): CardDefinition[] {
  if (models.length === 0) return choices;
  return models.map((model) =>
    Array.from({ length: TRIED_AS_STAND_INS }, () => random.pick(choices)).reduce((best, card) =>
      unlikeness(card, model) < unlikeness(best, model) ? card : best,
    ),
  );
}

/**
 * More copies of what has been seen, filled out with basic lands and starter cards of the same colours. Opponents tend
 * to be well matched, so those are picked to resemble the seat's `own` list, which is the guess until a colour is seen.
 */
function plausibleCards(
  seen: readonly CardDefinition[],
  own: readonly CardDefinition[],
  random: Random,
): readonly CardDefinition[] {
  const { spells, basics } = starterCards();
  const seenColors = seen.reduce((all, card) => all | colorsIn(card), 0);
  if (seenColors === 0 && own.length > 0) return own;
  const colors = seenColors || 1 << random.below(COLOR_LETTERS.length);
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
  const fillers = (fits: (card: CardDefinition) => boolean) => standIns(own.filter(fits), onColor.filter(fits), random);
  return [
    ...fill(
      DECK.lands,
      isLand,
      basics.filter((card) => colorsIn(card) & colors),
    ),
    ...fill(DECK.creatures, isCreature, fillers(isCreature)),
    ...fill(DECK.others, isOther, fillers(isOther)),
  ];
}

/** For each owner, what their hidden cards may be: the rest of their list if the seat knows it, or else a plausible deck. */
export function guessPools(situation: Situation, random: Random): (readonly CardDefinition[])[] {
  const own = situation.decks[situation.seat] ?? [];
  return situation.decks.map(
    (_, owner: Seat) => unseenCards(situation, owner) ?? plausibleCards(seenCards(situation, owner), own, random),
  );
}
