const TOKEN = /(?:\{[^{}\s]+\})+|'(?:s|re|ve)\b|[\p{L}\d+~-]+(?:'(?!(?:s|re|ve)\b)\p{L}+)*|\S/gu;

/** Words, runs of mana symbols, "'s" and punctuation, as they were spelt. */
export const tokenize = (text: string): string[] => text.match(TOKEN) ?? [];

/** The form in which tokens are compared. */
export function fold(token: string): string {
  const lower = token.toLowerCase();
  return lower === "an" ? "a" : lower;
}

/** Stands for every number and run of symbols, among the words that a phrase can start with. */
export const FIGURE = "0";

export const asStart = (word: string): string => (/^[\d+{-]/.test(word) ? FIGURE : word);

/** One of 30 bits, mostly the same for a singular and its plural. A set of words that lacks the bit lacks the word. */
export function wordBit(word: string): number {
  let hash = 0;
  for (let at = 0; at < Math.min(word.length, 4); at++) hash = (hash * 31 + word.charCodeAt(at)) % 65521;
  return 1 << (hash % 30);
}

/** Turns tokens that are separated by spaces into written English. */
export function typeset(tokens: string): string {
  return tokens
    .replace(/ +/g, " ")
    .trim()
    .replace(/\ba (?=[aeioAEIO]|[uU](?!ni)|X\b|8|1[18]\b)/g, "an ")
    .replace(/ (?=[,.:”!]|'(?:s|re|ve)\b)|(?<=“) /g, "")
    .replace(/(?<=owners|controllers|opponents)'s/g, "'")
    .replace(/ \/ /g, "/")
    .replace(/(?<!\}|\b[IV]+|[Tt]o solve) — (?!•)/g, "—")
    .replaceAll("and-or", "and/or")
    .replace(/ (?=•|\+ \{)/g, "\n")
    .replace(/”([.,])/g, "$1”")
    .replace(/[“”]/g, '"');
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A name from the schema in words: "gainLife" is "gain life". */
export const spaced = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
