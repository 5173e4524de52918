/** Cards made to order, so that whatever a card's filters ask for is there. */
import {
  type Ability,
  ARTIFACT_TYPES,
  type CardDefinition,
  type CardType,
  COLORS,
  ENCHANTMENT_TYPES,
  type Filter,
  FLAG_KEYWORDS,
  LAND_TYPES,
  PLANESWALKER_TYPES,
  type Random,
  SPELL_TYPES,
} from "stackwise/engine";

const OWNERS_OF_SUBTYPES: readonly [CardType, readonly string[]][] = [
  ["artifact", ARTIFACT_TYPES],
  ["enchantment", ENCHANTMENT_TYPES],
  ["land", LAND_TYPES],
  ["planeswalker", PLANESWALKER_TYPES],
  ["instant", SPELL_TYPES],
];

const typeOf = (subtype: string) => OWNERS_OF_SUBTYPES.find(([, all]) => all.includes(subtype))?.[0] ?? "creature";

const ANY_TYPE: readonly CardType[] = ["creature", "artifact", "enchantment", "land", "instant"];

const PING: Ability = {
  kind: "spell",
  effects: [
    { kind: "damage", amount: 1, to: { kind: "target", id: 0, filter: { types: ["creature"] }, players: "players" } },
  ],
};
const CYCLING: Ability = { kind: "keyword", keyword: "cycling", cost: { mana: "{1}" } };
const SCRY: Ability = {
  kind: "activated",
  cost: { mana: "{1}" },
  sorcerySpeed: true,
  effects: [{ kind: "scry", amount: 1 }],
};
const WITH_A_COST = ["kicker", "flashback", "madness"] as const;
const BY_SUBTYPE: Record<string, Ability> = {
  Aura: { kind: "keyword", keyword: "enchant", filter: { types: ["creature"] } },
  Equipment: { kind: "keyword", keyword: "equip", cost: { mana: "{0}" } },
  Vehicle: { kind: "keyword", keyword: "crew", amount: 1 },
};

export const isSpellCard = ({ types }: CardDefinition) => types.includes("instant") || types.includes("sorcery");

/** One of a filter's alternatives, with its inner filters merged in. It has all of its `subtypes`. */
export function oneCaseOf({ anyOf, allOf = [], ...filter }: Filter, random: Random): Filter {
  const inner = [...allOf, ...(anyOf ? [random.pick(anyOf)] : [])];
  const parts = [filter, ...inner.map((part) => oneCaseOf(part, random))];
  const subtypes = parts.flatMap((part) => (part.subtypes?.length ? random.pick(part.subtypes) : []));
  return Object.assign({}, ...parts, { subtypes });
}

function numberWithin(bound: Filter["power"], usual: number): number {
  if (typeof bound?.value !== "number") return usual;
  return Math.max(0, bound.value + Number(bound.is === "greaterThan") - Number(bound.is === "lessThan"));
}

function manaCostFor(filter: Filter, random: Random): string {
  const allowed = COLORS.filter((color) => !filter.notColors?.includes(color));
  const colors = new Set(filter.colorCount === "colorless" ? [] : [random.pick(filter.colors ?? allowed)]);
  if (filter.colorCount === "multicolored") colors.add(colors.has("red") ? "green" : "red");
  const value = numberWithin(filter.manaValue, colors.size + random.below(3));
  const pips = [...colors].slice(0, value).map((color) => `{${"WUBRG"[COLORS.indexOf(color)]}}`);
  return `${filter.hasX ? "{X}" : ""}{${value - pips.length}}${pips.join("")}`;
}

/** A card that fits the filter's printed characteristics, as far as they are plain. */
export function propFor(filter: Filter, name: string, random: Random): CardDefinition {
  const some = <Item>(items: readonly Item[] | undefined) => (items ? [random.pick(items)] : []);
  const { subtypes = [] } = filter;
  const types: CardType[] = [...new Set([...(filter.allTypes ?? []), ...some(filter.types), ...subtypes.map(typeOf)])];
  if (!types.some((type) => type !== "kindred"))
    types.push(ANY_TYPE.find((type) => !filter.notTypes?.includes(type)) ?? "planeswalker");
  const prop: CardDefinition = { name: filter.name ?? name, types, subtypes, supertypes: filter.supertypes ?? [] };
  if (filter.adventure)
    Object.assign(prop, {
      layout: "adventure",
      back: {
        name: `${name}'s Errand`,
        manaCost: "{1}",
        types: ["instant"],
        subtypes: ["Adventure"],
        abilities: [PING],
      },
    });
  const keywords = FLAG_KEYWORDS.filter(
    (keyword) => filter.keywords?.includes(keyword) || (keyword === "changeling" && filter.chosen),
  );
  return {
    ...prop,
    ...(!types.includes("land") && { manaCost: filter.manaCosts?.[0] ?? manaCostFor(filter, random) }),
    ...(types.includes("planeswalker") && { loyalty: 4 }),
    ...(types.includes("battle") && { defense: 4, subtypes: ["Siege"] }),
    power: numberWithin(filter.power, 1 + random.below(4)),
    toughness: numberWithin(filter.toughness, 2 + random.below(3)),
    abilities: [
      ...keywords.map((keyword) => ({ kind: "keyword", keyword }) as const),
      ...subtypes.flatMap((subtype) => BY_SUBTYPE[subtype] ?? []),
      ...WITH_A_COST.filter((keyword) => filter.paid === keyword || filter.keywords?.includes(keyword)).map(
        (keyword): Ability => ({ kind: "keyword", keyword, cost: { mana: "{1}" } }),
      ),
      ...(isSpellCard(prop) ? [PING, CYCLING] : [SCRY]),
    ],
  };
}
