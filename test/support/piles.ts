import { BASIC_LAND_TYPES, type CardDefinition, type CardLibrary, type Random } from "stackwise/engine";

/** Makes any colour, so that a pile of unrelated cards gets cast. */
export const PRISM: CardDefinition = {
  name: "Prism Field",
  types: ["land"],
  abilities: [
    {
      kind: "activated",
      cost: { tap: true },
      effects: [{ kind: "addMana", options: ["{W}", "{U}", "{B}", "{R}", "{G}", "{C}"] }],
    },
  ],
};

/** Random players can go round a free combo for minutes, and a change to the card pool deals other piles. */
export const SHORT_GAMES = { turns: 100, actionsPerTurn: 100 };

/** Two each of fifteen supported cards, with lands. */
export function randomPile(library: CardLibrary, names: readonly string[], random: Random): CardDefinition[] {
  const pile = [...new Array<CardDefinition>(19).fill(PRISM), ...BASIC_LAND_TYPES.map((name) => library.get(name))];
  while (pile.length < 54) {
    const found = library.lookup(random.pick(names));
    if (found.status === "supported") pile.push(found.card, found.card);
  }
  return pile;
}
