import type { Filter } from "../../../card/index.ts";
import { PERMANENT_TYPES } from "../common.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";
import { ANY_OF } from "./words.ts";

const ofCreatures = (filter: Filter) => filter.keywords ?? filter.notKeywords ?? filter.power ?? filter.toughness;

/** In "artifact or creature with flying", only the creature must fly: that is left to `anyOf`. */
const qualifiesAll = (filter: Filter) =>
  !(
    ofCreatures(filter) &&
    (filter.anyOf ?? filter.types ?? []).length > 1 &&
    !filter.anyOf?.every((one) => !one.types)
  );

const hasAdjective = ({ types, allTypes, subtypes, supertypes, ...rest }: Filter) =>
  Boolean(types ?? allTypes ?? subtypes) &&
  (Object.keys(rest).length > 0 || Boolean(supertypes && supertypes[0] !== "basic"));

/** Whether "nontoken creature or Vehicle" takes in token Vehicles cannot be told from its words. */
const isUnambiguous = ({ anyOf }: Filter) => !anyOf?.[0] || !hasAdjective(anyOf[0]) || anyOf.every(hasAdjective);

/** Noun phrases without their article, as filters. All agree in number. */
export const nouns: Rules = {
  adjectives: [phrase("{adjective} [[,] {adjectives}]")],
  qualifiers: [phrase("{qualifier} [{qualifiers}]")],

  /** Type words that stand before "card", "spell" or "token". */
  sort: [phrase("[{subtypes:anySubtype+}] {typeSort}"), phrase("{subtypes:anySubtype+}")],
  typeSort: [
    phrase("permanent", { types: PERMANENT_TYPES }),
    phrase("{types:anyType+}"),
    phrase("{allTypes.0:type} {allTypes.1:type}"),
  ],
  sortOption: [phrase("{adjectives} [{sort}]"), phrase("{sort}")],
  sortOptions: [list("sortOption", ANY_OF, { min: 2 })],
  sorted: [
    phrase("[{adjectives}] [{sort}]"),
    phrase("[other<other>] {anyOf:sortOptions+}", undefined, { only: isUnambiguous }),
  ],

  head: [
    phrase("[{sort}] tokens/token", { token: true }),
    phrase("[{subtypes:anySubtype+}] {types:typeNouns+}"),
    phrase("[{subtypes:anySubtype+}] {allTypes.0:type} {allTypes.1:typeNoun+}"),
    phrase("{subtypes:subtypeNouns+}"),
    phrase("permanents/permanent"),
    synonym("{subtypes:anySubtype+} permanents/permanent"),
    phrase("{allOf.0.subtypes.0:subtype} {allOf.1.subtypes.0:subtypeNoun+}"),
  ],
  headOption: [phrase("[{adjectives}] {head} [{creatureQualifier}]")],
  headOptions: [list("headOption", ANY_OF, { min: 2 })],

  permanent: [
    phrase("[{adjectives}] {head} [{qualifiers}] [on the battlefield]", undefined, { only: qualifiesAll }),
    phrase("[other<other>] {anyOf:headOptions+} [{qualifiers}]", undefined, {
      only: (filter: Filter) => isUnambiguous(filter) && !ofCreatures(filter),
    }),
  ],
  /** These two leave the zone unsaid. */
  card: [phrase("{sorted} cards/card [{qualifiers}]"), phrase("{cardAlternatives}")],
  cardAlternatives: [
    phrase("{anyOf.0:cardOption+} (or [a]|and-or) {anyOf.1:cardOption+}", undefined, {
      only: ({ anyOf }: Filter) => anyOf?.every((option) => !option.other),
    }),
  ],
  cardOption: [phrase("{sorted} cards/card [{creatureQualifier}]")],
  spell: [phrase("{sorted} spells/spell [{qualifiers}]")],
  source: [phrase("{sorted} sources/source [{qualifiers}]")],
  placed: [
    phrase("{permanent}"),
    phrase("{spell}", { zone: "stack" }),
    phrase("{sorted} cards/card {place} [{qualifiers}]"),
    synonym("{sorted} cards/card {qualifiers} {place} [{qualifiers}]"),
    phrase("{cardAlternatives} {place}"),
    phrase("spells/spell or abilities/ability [{qualifiers}]", {
      zone: "stack",
      anyOf: [{ not: { ability: "any" } }, { ability: "any" }],
    }),
    phrase("{abilitySort} abilities/ability [{qualifiers}]", { zone: "stack" }),
    synonym("exiled {card}", { zone: "exile" }),
    phrase("{anyOf.0:sort} spells/spell , {anyOf.1:sort} spells/spell , or {anyOf.2:abilitySort} abilities/ability", {
      zone: "stack",
    }),
  ],
  abilitySort: [
    phrase("activated or triggered<ability=any>|activated<ability=activated>|triggered<ability=triggered>"),
  ],

  noun: [phrase("@one {placed}")],
  nouns: [phrase("@many {placed}")],
  /** The article, for a singular noun that follows. */
  a: [phrase("another<other>|a")],
};
