import type { Ability } from "../card/ability.ts";
import type { KeywordAbility } from "../card/keyword.ts";
import { capitalize } from "./syntax/tokens.ts";
/** A keyword that heads a section of the text box, and holds the abilities printed in it. */
export type Section = Exclude<Extract<KeywordAbility, { abilities: unknown }>, { keyword: "cleave" }>;

export const isSection = (ability: Ability): ability is Section =>
  ability.kind === "keyword" && "abilities" in ability && ability.keyword !== "cleave";

const EMPTY = { kind: "keyword", abilities: [] as Ability[] } as const;

const HEADINGS: [pattern: RegExp, read: (...words: string[]) => Section][] = [
  [
    /^((?:\{[^}]+\})+): Level (\d)$/,
    (mana = "", level) => ({ ...EMPTY, keyword: "class level", level: Number(level), mana }),
  ],
  [
    /^LEVEL (\d{1,3})(?:-(\d{1,3})|\+) (\d{1,3})\/(\d{1,3})$/,
    (from, to, power, toughness) => ({
      ...EMPTY,
      keyword: "level",
      from: Number(from),
      ...(to && { to: Number(to) }),
      power: Number(power),
      toughness: Number(toughness),
    }),
  ],
  [/^(\d{1,3})\+ \| ?/, (from) => ({ ...EMPTY, keyword: "charge", from: Number(from) })],
  [/^STATION (\d{1,3})\+$/, (from) => ({ ...EMPTY, keyword: "charge", from: Number(from) })],
  [/^Backup (\d)$/, (amount) => ({ ...EMPTY, keyword: "backup", amount: Number(amount) })],
  [/^Solved — /, () => ({ ...EMPTY, keyword: "solved" })],
  [/^∞ — /, () => ({ ...EMPTY, keyword: "∞" })],
  [/^Max speed — /, () => ({ ...EMPTY, keyword: "max speed" })],
];

/** The section that a line opens, with the rest of the line. */
export function readHeading(line: string): [section: Section, rest: string] | undefined {
  for (const [pattern, read] of HEADINGS) {
    const match = pattern.exec(line);
    if (match) return [{ ...read(...match.slice(1)), abilities: [] }, line.slice(match[0].length)];
  }
  return undefined;
}

/** Other sections run on to the next heading. */
export const isOneLine = ({ keyword }: Section): boolean => ["solved", "max speed", "∞"].includes(keyword);

function heading(section: Section): string {
  if ("mana" in section) return `${section.mana}: Level ${section.level}\n`;
  if ("amount" in section) return `Backup ${section.amount}\n`;
  if (!("from" in section)) return `${capitalize(section.keyword)} — `;
  const { keyword, from, to, power, toughness } = section;
  return keyword === "charge" ? `${from}+ | ` : `LEVEL ${from}${to ? `-${to}` : "+"}\n${power}/${toughness}\n`;
}

export const sectionText = (section: Section, lines: string[]): string =>
  (isOneLine(section)
    ? lines.map((line) => heading(section) + line).join("\n")
    : heading(section) + lines.join("\n")
  ).trim();

type Band = Extract<Section, { from: number }>;

/** The last band of a station card, which has its power and toughness (CR 721.2b). */
export const stationBand = (abilities: readonly Ability[] = []): Band | undefined =>
  abilities.findLast((ability): ability is Band => ability.kind === "keyword" && ability.keyword === "charge");
