import {
  ARTIFACT_TYPES,
  BATTLE_TYPES,
  CARD_TYPES,
  COLORS,
  CREATURE_TYPES,
  ENCHANTMENT_TYPES,
  FLAG_KEYWORDS,
  LAND_TYPES,
  PLANESWALKER_TYPES,
  SPELL_TYPES,
  SUPERTYPES,
} from "../../../card/index.ts";
import { keywordAbility } from "../../../card/keyword.ts";
import { list, phrase, type Rules, terminal, vocabulary } from "../rules.ts";

export const SUBTYPES = [
  ARTIFACT_TYPES,
  BATTLE_TYPES,
  CREATURE_TYPES,
  ENCHANTMENT_TYPES,
  LAND_TYPES,
  PLANESWALKER_TYPES,
  SPELL_TYPES,
].flat();

/** A card may have these under another name: megamorph is a morph ability (CR 702.37b). */
const WITH_VARIANTS = ["morph", "kicker", "cycling"];

const KEYWORD_NAMES = keywordAbility.options
  .flatMap(({ shape }) => [...(shape.keyword._zod.values ?? [])].map(String))
  .filter((name) => !WITH_VARIANTS.includes(name));

const UNCHANGING =
  /(folk|fish|Fish|kin|born|Plains|Equipment|Eldrazi|Kor|Myr|Samurai|Elk|Sheep|Aurochs|Kavu|Vedalken|Zubera|Djinn|Efreet|Kirin|Spawn|Thalakos|Soltari|Dauthi|Astartes|Spacecraft|Food|Bison)$/;

const IRREGULAR: Record<string, string> = {
  Mouse: "Mice",
  Ox: "Oxen",
  Fungus: "Fungi",
  Hero: "Heroes",
  Cyclops: "Cyclopes",
  Pegasus: "Pegasi",
  Homunculus: "Homunculi",
};

function plural(noun: string): string {
  if (UNCHANGING.test(noun)) return noun;
  return (
    IRREGULAR[noun] ??
    `${noun
      .replace(/(?<=[lr])f$/, "ve")
      .replace(/(?<![aeo])y$/, "ie")
      .replace(/(s|x|ch|sh)$/, "$1e")}s`
  );
}

const inNumber = (noun: string, form: number) => (form === 0 ? plural(noun) : noun);

/** In a list of kinds, each of these means "any of them". */
export const ANY_OF = "and/or/and|and|or|and-or";

/** Capitalised words, with small ones between them. */
const NAME = /^\p{Lu}\S*(( (of|the|to|in|and|from|for|,|'s))* \p{Lu}\S*)*$/u;

export const words: Rules = {
  color: [vocabulary(COLORS)],
  supertype: [vocabulary(SUPERTYPES)],
  /** These two agree in number. Those below stand before another noun, and so are singular. */
  typeNoun: [vocabulary(CARD_TYPES, inNumber)],
  subtypeNoun: [vocabulary(SUBTYPES, inNumber)],
  type: [phrase("@one {typeNoun}")],
  subtype: [phrase("@one {subtypeNoun}")],
  nonColor: [vocabulary(COLORS, (color) => `non${color}`)],
  nonType: [vocabulary(CARD_TYPES, (type) => `non${type}`)],
  nonSupertype: [vocabulary(SUPERTYPES, (type) => `non${type}`)],
  nonSubtype: [vocabulary(SUBTYPES, (type) => `non-${type}`)],
  flagKeyword: [vocabulary(FLAG_KEYWORDS)],
  keywordName: [vocabulary(KEYWORD_NAMES)],

  anyColor: [list("color", "or|and-or")],
  allColors: [list("color", "and")],
  typeNouns: [list("typeNoun", ANY_OF)],
  subtypeNouns: [list("subtypeNoun", ANY_OF)],
  anyType: [list("type", ANY_OF)],
  anySubtype: [list("subtype", ANY_OF)],
  allTypes: [list("type", "", { between: "" })],
  allSubtypes: [list("subtype", "", { between: "" })],
  nonColors: [list("nonColor", ",", { between: ", " })],
  nonTypes: [list("nonType", ",", { between: ", " })],
  nonSubtypes: [list("nonSubtype", ",", { between: ", " })],
  anyKeyword: [list("keywordName", "or")],
  allKeywords: [list("flagKeyword", "and")],
  name: [
    terminal(
      (text) => (NAME.test(text) ? text.replace(/ (?=,|'s)/g, "").replace(/(?<=es')s/, "") : undefined),
      (value) => (typeof value === "string" ? value : undefined),
      8,
    ),
  ],
};
