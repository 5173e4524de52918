import { CARD_TYPES } from "../card/index.ts";
import { tokenize } from "./syntax/tokens.ts";

const SELF = new RegExp(
  `\\b[Tt]his (?:${CARD_TYPES.join("|")}|permanent|spell|card|token|Aura|Equipment|Vehicle|Spacecraft|Saga|Class|Case|Room|Siege)\\b`,
  "g",
);

/** Ability words and flavor words, which mean nothing to the rules (CR 207.2c, 207.2d). */
const LABEL = /^(• )?(\p{Lu}[^—:{"•|]{2,40}?) — (?=\S)/u;

/** What stands before a dash and does mean something. */
const NOT_A_LABEL =
  /^([IVX, ]+|Boast|Exhaust|Forecast|Max speed|Solved|To solve|Visit|Prize|Companion|Power-up|Tiered|Equip|Ward|Flashback|Kicker|Buyback|Entwine|Escalate|Escape|Evoke|Echo|Cycling|Morph|Madness|Cumulative upkeep|Recover|Splice.*|Suspend.*|Awaken.*|Reinforce.*|Impending.*|.*[Cc]hoose.*)$/;

const literally = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A legendary card may call itself by the start of its name (CR 201.5c). */
function namePattern(name: string, legendary: boolean): RegExp {
  const short = legendary ? /^(?!The )(.+?)(?:,| of | the )/.exec(name)?.[1] : undefined;
  const names = [name, ...(short ? [short] : [])].map(literally).join("|");
  return new RegExp(`(?<![\\p{L}-]|named )(?:${names})(?![\\p{L}-]| planeswalker| creature tokens?| tokens?)`, "gu");
}

function normalizeLine(line: string, name: RegExp | undefined): string {
  const pieces = line.split('"').map((piece, index) => {
    // In a granted ability, the card's name is not the object that has the ability (CR 201.5a).
    const named = name ? piece.replace(name, index % 2 === 0 ? "~" : "~source") : piece;
    return index % 2 === 0 ? named : `“${named}”`;
  });
  return pieces
    .join("")
    .replace(SELF, "~")
    .replace(LABEL, (whole, bullet = "", label) => (NOT_A_LABEL.test(label) ? whole : bullet))
    .replace(/\.”(?=$| \p{Lu}| ~)/gu, "”.")
    .replace(/\.”/g, "”")
    .replace(/,”/g, "”,");
}

/** A face's abilities, one to a line, without reminder text and with "~" wherever the card means itself. */
export function abilityLines(text: string, name = "", legendary = false): string[] {
  const pattern = name && text.includes(name.split(/[, ]/)[0] ?? "") ? namePattern(name, legendary) : undefined;
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, "-")
    .replace(/ ?\([^()\n]*\)/g, "")
    .split(/\r?\n/)
    .map((line) => normalizeLine(line.trim(), pattern))
    .join("\n")
    .replace(/\n+•/g, " •")
    .split("\n")
    .filter(Boolean);
}

export const lineTokens = (line: string): string[] =>
  tokenize(
    line
      .replace(/\.$/, "")
      .replaceAll("and/or", "and-or")
      .replace(/s'(?= )/g, "s's"),
  );
