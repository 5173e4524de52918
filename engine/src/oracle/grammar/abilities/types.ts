import type { Ability, CardType, Color, Modification, Quantity } from "../../../card/index.ts";
import { same } from "../../syntax/tree.ts";
import { phrase, type Rules } from "../rules.ts";

/** "A 3/3 green Ape creature with trample in addition to its other types". */
interface NewType {
  power?: Quantity;
  toughness?: Quantity;
  colors?: Color[];
  subtypes?: string[];
  types?: CardType[];
  abilities?: Ability[];
  addsTypes?: true;
  addsColors?: true;
}

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

function replaced({ types, subtypes, addsTypes }: NewType) {
  if (addsTypes) return undefined;
  // An "artifact creature" keeps its other card types and subtypes (CR 205.1b).
  if (same(types, ["artifact", "creature"])) return undefined;
  return types && subtypes ? "both" : types ? "types" : "subtypes";
}

function toModifications(words: NewType): Modification[] | undefined {
  const { power, toughness, colors, subtypes, types, abilities, addsColors } = words;
  const changes = [
    (types ?? subtypes) && { kind: "types", types, subtypes, replace: replaced(words) },
    colors && { kind: "colors", colors, add: addsColors },
    power !== undefined && { kind: "setStats", power, toughness },
    abilities && { kind: "gain", abilities },
  ];
  const isNoun = types ?? subtypes;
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
  });
  return same(toModifications(words), changes) ? [words] : [];
}

/** It agrees with the subject, but "each of them becomes" and "they become a" both occur. */
const ARTICLE = "(/a|@one a|@many)";
const STATS = "{power:numeral} / {toughness:numeral}";
const ADDITION =
  "in addition to (their/its|their) other (types<addsTypes>|creature types<addsTypes>|colors and types<addsTypes><addsColors>|colors<addsColors>)";

export const types: Rules = {
  newType: [phrase("{typeWords}", undefined, { read: toModifications, write: toWords })],
  typeWords: [
    phrase(`{colorWords} [${ADDITION}]`),
    phrase(`${ARTICLE} [${STATS}] [{colorWords}] {typeHead} [with {abilities:grantedAbilities}] [${ADDITION}]`),
    phrase(`${ARTICLE} [{colorWords}] {typeHead} with base power and toughness ${STATS} [${ADDITION}]`),
  ],
  colorWords: [phrase("{colors:allColors}"), phrase("colorless", { colors: [] })],
  typeHead: [
    phrase("[{subtypes:allSubtypes}] ({types.0:type} {types.1:typeNoun+}|{types.0:typeNoun+})"),
    phrase("{subtypes.0:subtypeNoun+}|{subtypes.0:subtype} {subtypes.1:subtypeNoun+}"),
  ],
};
