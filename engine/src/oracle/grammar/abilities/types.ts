import {
  type Ability,
  BASIC_LAND_TYPES,
  type CardType,
  COLORS,
  type Color,
  type Modification,
  type Quantity,
  type Supertype,
} from "../../../card/index.ts";
import { OF_YOUR_CHOICE } from "../../link/surface.ts";
import { same } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

/** "A 3/3 green Ape creature with trample in addition to its other types". */
interface NewType {
  power?: Quantity;
  toughness?: Quantity;
  colors?: Color[];
  supertypes?: Supertype[];
  subtypes?: string[];
  types?: CardType[];
  everyCreatureType?: true;
  abilities?: Ability[];
  name?: string;
  addsTypes?: true;
  addsColors?: true;
  /** "And loses all other card types". */
  only?: true;
}

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

function replaced({ types, subtypes, addsTypes, only }: NewType) {
  if (addsTypes || !(types ?? subtypes)) return undefined;
  // An "artifact creature" keeps its other card types, and its subtypes other than creature types (CR 205.1b).
  if (same(types, ["artifact", "creature"])) return only ? "all" : subtypes && "subtypes";
  return types && subtypes ? "both" : types ? "types" : "subtypes";
}

function toModifications(words: NewType): Modification[] | undefined {
  const { power, toughness, colors, supertypes, subtypes, types, everyCreatureType, abilities, name, addsColors } =
    words;
  // What becomes an Aura as it enters would need a host by then.
  if (subtypes?.includes("Aura")) return undefined;
  const isNoun = types ?? subtypes ?? supertypes ?? everyCreatureType;
  const changes = [
    isNoun && { kind: "types", supertypes, types, subtypes, everyCreatureType, replace: replaced(words) },
    colors && { kind: "colors", colors, add: addsColors },
    power !== undefined && { kind: "setStats", power, toughness },
    abilities && { kind: "gain", abilities },
    name !== undefined && { kind: "name", name },
  ];
  const isColor = colors && power === undefined && !abilities;
  return isNoun || isColor
    ? (changes.filter((change) => typeof change === "object").map(defined) as Modification[])
    : undefined;
}

function toWords(changes: Modification[]): NewType[] {
  const { kind: _, replace, add, ...fields } = Object.assign({}, ...changes);
  const words = defined({
    ...fields,
    addsColors: add,
    addsTypes: (fields.types ?? fields.subtypes) && !replace ? true : undefined,
    only: replace === "all" || undefined,
  });
  return same(toModifications(words), changes) ? [words] : [];
}

/** "It's still a land". */
export const keepingTypes = (modifications: readonly Modification[]): Modification[] =>
  modifications.map((change) => (change.kind === "types" ? defined({ ...change, replace: undefined }) : change));

export const STILL = "(it's still a|he's still a|they're still) (land|lands|artifact|enchantment|planeswalker)";

/** Stands for "loses all other …" until `settled` has the whole list. */
interface LosesOthers {
  kind: "loseOthers";
  abilities?: true;
  types?: true;
}

/** What is lost is lost first, so that what the same effect gives stays. */
export function settled(changes: (Modification | LosesOthers)[]): Modification[] | undefined {
  const lost = changes.find((change) => change.kind === "loseOthers");
  const rest = changes.filter((change) => change.kind !== "loseOthers");
  if (!lost) return rest;
  if (lost.types && !rest.some((change) => change.kind === "types" && change.replace)) return undefined;
  const kept = rest.map((change) =>
    lost.types && change.kind === "types" && same(change.types, ["artifact", "creature"])
      ? { ...change, replace: "all" as const }
      : change,
  );
  return lost.abilities ? [{ kind: "loseAllAbilities" }, ...kept] : kept;
}

/** It agrees with the subject, but "each of them becomes" and "they become a" both occur. */
const ARTICLE = "(/a|@one a|@many) [{supertypes.0:supertype}]";
const STATS = "{power:numeral} / {toughness:numeral}";
const OTHER = "in addition to (their/its|their|his|her) other";
const ADDITION = `${OTHER} ((types|creature types|land types)<addsTypes>|colors and types<addsTypes><addsColors>|colors<addsColors>)`;
const ENDING = `[named {name:name}] [${ADDITION}|(that's still a|that are still) (land|lands|planeswalker)<addsTypes>|and no other card type<only>]`;
const WITH =
  "({abilities:grantedAbilities} [and all creature types<everyCreatureType>]|all creature types<everyCreatureType>)";
const CHOSEN_TYPE = `(<0.replace=subtypes>|${OTHER} [creature] types)`;

const bothStats = ({ amount }: { amount: Quantity }) => ({ power: amount, toughness: amount });

export const types: Rules = {
  newType: [
    phrase("{typeWords}", undefined, { read: toModifications, write: toWords }),
    phrase(`the chosen ([creature] type<0.chosen=creatureType>|land type<0.chosen=landType>) ${CHOSEN_TYPE}`, [
      { kind: "types" },
    ]),
    phrase(`the chosen color [${OTHER} colors<0.add>]`, [{ kind: "colors", colors: [], chosen: "color" }]),
    synonym(
      `the (creature type<0.chosen=creatureType>|basic land type<0.chosen=landType>) of your choice ${CHOSEN_TYPE}`,
      [{ kind: "types", ...OF_YOUR_CHOICE }],
    ),
    synonym("the color of your choice", [{ kind: "colors", colors: [], chosen: "color", ...OF_YOUR_CHOICE }]),
    synonym(`that type ${CHOSEN_TYPE}`, [{ kind: "types", chosen: "creatureType" }]),
    synonym("that color", [{ kind: "colors", colors: [], chosen: "color" }]),
  ],
  typeWords: [
    synonym("all colors", { colors: [...COLORS] }),
    phrase(`{colorWords} [${ADDITION}]`),
    phrase("{supertypes.0:supertype}"),
    phrase("(every creature type|all creature types)", { everyCreatureType: true }),
    synonym(`every basic land type ${ADDITION}`, { subtypes: [...BASIC_LAND_TYPES] }),
    phrase(`${ARTICLE} [${STATS}] [{colorWords}] {typeHead} [with ${WITH}] ${ENDING}`),
    phrase(`${ARTICLE} [{colorWords}] {typeHead} with {newStats} [(and|,) ${WITH}] ${ENDING}`),
    synonym(`${ARTICLE} [{colorWords}] {typeHead} with {abilities:grantedAbilities} and {newStats} ${ENDING}`),
    synonym("also a {subtypes:subtypeSeries}", { addsTypes: true }),
    synonym("a {subtypes:subtypeSeries}"),
  ],
  newStats: [
    phrase(`base power and toughness ${STATS}`),
    synonym("[base] power and [base] toughness each equal to {amount:quantity}", undefined, { read: bothStats }),
  ],
  subtypeSeries: [list("subtype", "and", { min: 2 })],
  colorWords: [phrase("{colors:allColors}"), phrase("colorless", { colors: [] })],
  typeHead: [
    phrase("[{subtypes:allSubtypes}] ({types.0:type} {types.1:typeNoun+}|{types.0:typeNoun+})"),
    phrase("{subtypes.0:subtypeNoun+}|{subtypes.0:subtype} {subtypes.1:subtypeNoun+}"),
    phrase("{subtypes:allSubtypes}", undefined, { only: ({ subtypes }: NewType) => subtypes && subtypes.length > 2 }),
  ],
  modifier: [
    phrase("have/has all activated abilities of ({of:objects}|{of:object}|{of:pluralSubject})", {
      kind: "gainActivated",
    }),
    phrase("aren't/isn't (/a) {types.0:typeNoun+}", { kind: "loseTypes" }),
    phrase("have/has base (power {power:numeral}|toughness {toughness:numeral})", { kind: "setStats" }),
    phrase("have/has base power equal to {power:quantity} and base toughness equal to {toughness:quantity}", {
      kind: "setStats",
    }),
    synonym("have/has {newStats}", { kind: "setStats" }),
    synonym("lose(s) {keywords:allKeywords} and can't have or gain {keywords:allKeywords}", {
      kind: "lose",
      forGood: true,
    }),
    phrase("can't have or gain {keywords:allKeywords}", { kind: "lose", forGood: true }),
    synonym("gain(s) all creature types", { kind: "types", everyCreatureType: true }),
    synonym(
      "lose(s) all other (abilities<abilities>|card types<types>|card types and abilities<types><abilities>|abilities, card types, and creature types<types><abilities>)",
      { kind: "loseOthers" } as never,
    ),
  ],
};
