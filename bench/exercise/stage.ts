/** The position in which a card is tried. */
import {
  BASIC_LAND_TYPES,
  type CardDefinition,
  CardLibrary,
  type EventType,
  type Filter,
  type Game,
  gameFromPosition,
  type Position,
  type Random,
  walk,
} from "stackwise/engine";
import { PRISM } from "../../test/support/piles.ts";
import { isSpellCard, oneCaseOf, propFor } from "./props.ts";
import { stagehand } from "./provocations.ts";

type Entry = Exclude<NonNullable<Position["players"][number]["battlefield"]>[number], string>;
type Zones = Record<"battlefield" | "hand" | "graveyard" | "exile" | "library", Entry[]>;

const SNOWY_PRISM: CardDefinition = { ...PRISM, supertypes: ["snow"] };

const STOCK: readonly Filter[] = [
  { types: ["creature"], anyOf: [{}, {}, { supertypes: ["legendary"] }] },
  { types: ["instant"] },
  { types: ["sorcery", "artifact", "enchantment", "planeswalker", "land"] },
];

/** The longer games are for Sagas, suspend and the like. */
const TURNS = 3;
const MORE_TURNS = 9;

/** What a card's abilities speak of. */
export function needsOf(abilities: unknown) {
  const needs = {
    filters: [] as Filter[],
    events: [] as EventType[],
    counters: new Set<string>(),
    designations: new Set<string>(),
  };
  walk(abilities, (node) => {
    for (const filter of [node.filter, node.orFilter]) if (filter) needs.filters.push(filter as Filter);
    if (typeof node.on === "string") needs.events.push(node.on as EventType);
    if (typeof node.counter === "string") needs.counters.add(node.counter);
    if (node.kind === "designated" && node.what === "you") needs.designations.add(node.as as string);
    if (node.kind === "speed") needs.designations.add("speed");
    return true;
  });
  return needs;
}

export type Needs = ReturnType<typeof needsOf>;

/**
 * The first take has the card in hand, and a little of everything. Later ones also start with it on the battlefield, and
 * are bare or crowded by chance, to meet conditions of either sort.
 */
export function stageFor(card: CardDefinition, needs: Needs, take: number, random: Random): Game {
  const vary = <Value>(first: Value, ...others: Value[]) => (take === 0 ? first : random.pick([first, ...others]));
  const crowd = vary(1, 1, 3, 8);
  const kinds = crowd === 1 && take > 3 ? vary(1, 4) : 1;
  const props = [...STOCK, ...needs.filters]
    .flatMap((filter) => new Array<Filter>(kinds).fill(filter))
    .map((whole, index) => {
      const filter = oneCaseOf(whole, random);
      return { filter, prop: filter.name === card.name ? card : propFor(filter, `Prop ${index}`, random) };
    });
  const helper = stagehand(
    vary(
      needs.events,
      [],
      needs.events.filter(() => random.below(2) === 0),
    ),
    random,
  );
  const countersOf = (kinds: Iterable<string>) =>
    Object.fromEntries([...kinds].map((kind) => [kind, random.pick([1, 3, 8, 20])]));

  const player = (isOwner: boolean) => {
    const zones: Zones = { battlefield: [], hand: [], graveyard: [], exile: [], library: [] };
    for (const { filter, prop } of props) {
      const entry = { card: prop.name, count: crowd };
      const { tapped, token, faceDown, counter } = filter;
      const counters = counter?.has ? countersOf([counter.kind ?? "+1/+1"]) : undefined;
      if (!isSpellCard(prop)) zones.battlefield.push({ ...entry, tapped, token, faceDown, counters });
      if (filter.zone === "exile") zones.exile.push(entry);
      zones.hand.push({ card: prop.name });
      zones.graveyard.push(entry);
      zones.library.push({ ...entry, count: 6 });
    }
    for (const zone of ["battlefield", "hand", "graveyard"] as const)
      if (take > 2 && random.below(4) === 0) zones[zone] = [];
    zones.library = random.shuffle(zones.library.flatMap(({ card, count }) => new Array(count).fill({ card })));
    zones.battlefield.push({ card: helper.name }, { card: PRISM.name, count: isOwner ? vary(12, 20) : 4 });
    if (isOwner) {
      zones.battlefield.push(...BASIC_LAND_TYPES.map((name) => ({ card: name })));
      zones.hand.push({ card: card.name, count: vary(1, 2) });
      for (const zone of [zones.graveyard, zones.library, zones.exile]) zone.push({ card: card.name });
      const face = take % 4 === 3 ? (card.back ?? card) : card;
      const counters = face.loyalty === undefined ? vary(undefined, countersOf(needs.counters)) : { loyalty: 30 };
      if (take % 2 === 1 && !isSpellCard(face) && !isSpellCard(card) && card.layout !== "split")
        zones.battlefield.push({ card: face.name, counters });
    }
    const counters = { energy: needs.counters.has("energy") ? 20 : 0, poison: needs.counters.has("poison") ? 3 : 0 };
    const designations = vary(undefined, Object.fromEntries([...needs.designations].map((name) => [name, 4])));
    return { ...zones, life: vary(60, 60, 60, 20, 5), counters, designations };
  };

  const library = new CardLibrary({ own: [...new Set([card, SNOWY_PRISM, helper, ...props.map(({ prop }) => prop)])] });
  const position: Position = { turn: 3, step: "upkeep", players: [player(true), player(false)] };
  const { game } = gameFromPosition(position, library, { seed: random.next() });
  game.limits = { turns: game.turn + (take % 3 === 2 ? MORE_TURNS : TURNS) - 1, actionsPerTurn: 400 };
  return game;
}
