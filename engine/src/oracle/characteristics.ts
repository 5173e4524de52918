import { type Ability, CARD_TYPES, COLORS, type Color, type Face, SUPERTYPES } from "../card/index.ts";
import { SUBTYPES } from "./grammar/nouns/words.ts";
import { capitalize } from "./syntax/tokens.ts";

/** One face, in Scryfall's field names. */
export interface OracleFace {
  name: string;
  mana_cost?: string;
  type_line: string;
  oracle_text?: string;
  colors?: string[];
  color_indicator?: string[];
  power?: string;
  toughness?: string;
  loyalty?: string;
  defense?: string;
}

export interface OracleCard extends OracleFace {
  layout?: string;
  card_faces?: OracleFace[];
}

const letterOf = (color: Color) => "WUBRG".charAt(COLORS.indexOf(color));
const colorsIn = (letters: string | string[] = "") => COLORS.filter((color) => letters.includes(letterOf(color)));

export const colorLetters = (face: Face): string[] => (face.colors ?? colorsIn(face.manaCost)).map(letterOf);

export function readColors({ mana_cost, colors, color_indicator }: OracleFace): Color[] | undefined {
  const stated = color_indicator?.length ? color_indicator : colors;
  return stated && String(colorsIn(stated)) !== String(colorsIn(mana_cost)) ? colorsIn(stated) : undefined;
}

export function typeLine({ supertypes = [], types, subtypes }: Face): string {
  return [...supertypes, ...types].map(capitalize).join(" ") + (subtypes ? ` — ${subtypes.join(" ")}` : "");
}

/** Some card files leave the dash out of a creature's type line. */
const withDash = (line: string) =>
  line.replace(/Creature ((?: ?\p{Lu}\p{Ll}+)+)$/u, (whole, rest: string) =>
    rest.split(" ").every((word) => SUBTYPES.includes(word)) ? `Creature — ${rest}` : whole,
  );

export function readTypeLine(line: string): Pick<Face, "supertypes" | "types" | "subtypes"> | undefined {
  const [left = "", right = "", ...extra] = withDash(line.replaceAll("’", "'")).split(/—| -+ /);
  const words = left.trim().toLowerCase().replace("tribal", "kindred").split(/\s+/);
  const among = <Word extends string>(list: readonly Word[]) =>
    words.filter((word): word is Word => list.includes(word as Word));
  const [supertypes, types, subtypes] = [among(SUPERTYPES), among(CARD_TYPES), right.match(/Time Lord|\S+/g)];
  if (extra.length > 0 || types.length === 0 || supertypes.length + types.length < words.length) return undefined;
  return { ...(supertypes.length > 0 && { supertypes }), types, ...(subtypes && { subtypes: [...subtypes] }) };
}

/** Each printed number, with the card type that needs it. */
export const STATS = [
  ["power", "creature"],
  ["toughness", "creature"],
  ["loyalty", "planeswalker"],
  ["defense", "battle"],
] as const;
type Stat = (typeof STATS)[number][0];

/** Whether an ability gives the value of a printed `*` (CR 208.2a). */
export const definesStat = (abilities: Ability[] = [], stat: Stat): boolean =>
  abilities.some(
    (ability) =>
      ability.kind === "static" && ability.defining && ability.modifications.some((change) => stat in change),
  );
