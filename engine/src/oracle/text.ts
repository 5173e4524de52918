import { CARD_TYPES } from "../card/index.ts";
import { SUBTYPES } from "./grammar/nouns/words.ts";
import { tokenize } from "./syntax/tokens.ts";

const SELF = new RegExp(
  `\\b[Tt]his (?:artifact land|${CARD_TYPES.join("|")}|permanent|emblem|spell|card|token|Aura|Equipment|Vehicle|Spacecraft|Saga|Class|Case|Room|Siege|Battle)\\b`,
  "g",
);

/** Ability words and flavor words, which mean nothing to the rules (CR 207.2c, 207.2d). */
const LABEL = /^(• )?(\p{Lu}[^—:{"•|]{2,40}?) — (?=\S)/u;

/** The same after a chapter symbol or a heading. */
const SECOND_LABEL = /^((?:[IVX, ]+|Solved|Max speed) — )(\p{Lu}[^—:{"•|.]{2,40}?) — (?=[^\s•])/u;

/** What stands before a dash and does mean something. */
const NOT_A_LABEL =
  /^([IVX, ]+|Boast|Exhaust|Forecast|Max speed|Solved|To solve|Visit|Prize|Companion|Power-up|Tiered|Equip|Ward|Flashback|Kicker|Buyback|Entwine|Escalate|Escape|Evoke|Echo|Cycling|Morph|Madness|Cumulative upkeep|Recover|Splice.*|Suspend.*|Awaken.*|Reinforce.*|Impending.*|.*[Cc]hoose.*)$/;

/** The word is no subtype, and the text has it neither as a keyword nor at the start of another name. */
const isOnlyAName = (word: string, text: string) =>
  text.includes(word) && !SUBTYPES.includes(word) && !new RegExp(`${word}( \\p{Lu}|$| \\()`, "mu").test(text);

/** A legendary card may call itself by the start of its name (CR 201.5c). */
function ownNames(name: string, legendary: boolean, text: string): string[] {
  if (!legendary) return [name, /^(.+ \d+): /.exec(name)?.[1] ?? ""].filter(Boolean);
  const short = /^(.+?),/.exec(name)?.[1] ?? /^(?!The )(.+?) (?:of|the) /.exec(name)?.[1];
  const shortest = /^(?!The )(.+?)(?:,| of | the )/.exec(name)?.[1];
  const first = /^(?!The )(\p{L}{3,}) /u.exec(name)?.[1];
  return [
    ...new Set([name, short, shortest, first && isOnlyAName(first, text.replaceAll(short ?? name, "")) && first]),
  ].filter((each): each is string => Boolean(each));
}

/** What shows that the words of a name are part of a longer word, a type or the name in a filter. */
const NOT_ITSELF = { before: /([\p{L}-]|named )$/u, after: /^([\p{L}-]| planeswalker|( creature)? token)/u };

function replaceName(text: string, name: string, mark: string): string {
  return text.replaceAll(name, (_, at: number) => {
    const [before, after] = [text.slice(Math.max(0, at - 7), at), text.slice(at + name.length)];
    const isType = /[Tt]arget $/.test(before) && SUBTYPES.includes(name);
    const isVerb = at === 0 && after.startsWith(" target ");
    return isType || isVerb || NOT_ITSELF.before.test(before) || NOT_ITSELF.after.test(after) ? name : mark;
  });
}

/** Whether the words before a quotation have the card give the ability to itself. */
function grantsToItself(before: string, names: string[]): boolean {
  const clause = names.reduce((text, name) => replaceName(text, name, "~"), before).replace(SELF, "~");
  return /((^|[,:] )~|If ~ is [^,]*, it) (gets|has|gains|becomes)\b(?![^.]*\b(have|it|creatures|token|you control)\b)[^.]*$/.test(
    clause,
  );
}

function normalizeLine(line: string, names: string[]): string {
  const token = /[Cc]reate (\p{Lu}[^,"]*), a legendary/u.exec(line)?.[1];
  const pieces = line.split('"').map((quoted, index, all) => {
    // A legendary token's abilities call it by its own name.
    const piece = token && index % 2 === 1 ? replaceName(quoted, token, "~") : quoted;
    // In a granted ability, the card's name is not the object that has the ability (CR 201.5a).
    const mark = index % 2 === 0 || grantsToItself(all[index - 1] ?? "", names) ? "~" : "~source";
    const named = names.reduce((text, name) => replaceName(text, name, mark), piece);
    return index % 2 === 0 ? named : `“${named.replace(/(?<= )'(.+?)\.'/g, "“$1”")}”`;
  });
  return pieces
    .join("")
    .replace(SELF, "~")
    .replace(SECOND_LABEL, (whole, heading, label) => (NOT_A_LABEL.test(label) ? whole : heading))
    .replace(LABEL, (whole, bullet = "", label) => (NOT_A_LABEL.test(label) ? whole : bullet))
    .replace(/(?<=in addition to )(his|her)/g, "its")
    .replace(/””(?=$| \p{Lu}| ~)/gu, "””.")
    .replace(/\.”(?=$| \p{Lu}| ~)/gu, "”.")
    .replace(/\.”/g, "”")
    .replace(/,”/g, "”,");
}

/** Cleave gives a spell two texts (CR 702.148a): the shorter one is written out after the keyword. */
function withCleavedText(text: string, name: string): string {
  const [, keyword, rest] = /^(Cleave \S+)(?: \(.*\))?\n([^"]*)$/.exec(text) ?? [];
  if (rest === undefined) return text;
  const shorter = rest.replace(/ ?\[.*?\]/g, "").replaceAll("\n", " ");
  return `${keyword} — "${shorter.replaceAll(name, "this spell")}"\n${rest.replace(/[[\]]/g, "")}`;
}

/** A face's abilities, one to a line, without reminder text and with "~" wherever the card means itself. */
export function abilityLines(text: string, name = "", legendary = false): string[] {
  const names = ownNames(name, legendary, text);
  return withCleavedText(text, name)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, "-")
    .replace(/(?<=\.) —$/gm, "")
    .replace(/ ?\([^()\n]*\)/g, "")
    .split(/\r?\n|(?<=[a-z]\.)(?=[+-]?\d+: )/)
    .map((line) => normalizeLine(line.trim(), names))
    .join("\n")
    .replace(/\n+•/g, " •")
    .replace(/^(LEVEL .*)\n/gm, "$1 ")
    .replace(/\n+(\d+(?:—\d+|\+)?) \|/g, (row, results) => (/\broll a /i.test(text) ? ` ${results}:` : row))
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
