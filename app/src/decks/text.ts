import { countCards, type DeckList, InputError, keysOf, MAX_DECK_CARDS, nameKey, printedName } from "stackwise/engine";
import { type SpacedEntry, sideboardStart } from "./blank-lines.ts";
import { type KnownCards, readCardLine } from "./card-line.ts";
import {
  checkedCount,
  type PlacedEntry,
  type Section,
  sectionNamed,
  sectionOfCategories,
  toDeckList,
} from "./sections.ts";

type TextEntry = PlacedEntry & SpacedEntry & { bare: boolean; text: string };

const MAX_LINE_LENGTH = 400;
/** The usual totals of a list, with and without a sideboard. */
const FULL_SIZES = [40, 60, 75, 100];
const COMMENT =
  /^(\/\/|#|>|;|--|LAYOUT (MAIN|SIDEBOARD):|(author|creator|format|date|source|description|total)\b[^:]{0,8}:|https?:\/\/)/i;
const DECK_NAME = /^(?:\/\/|#)? ?(?:deck ?)?name ?[:=] ?(.*)$/i;
const RULE = /^[-=_*~]{3,}$/;
const CATEGORY =
  /^((basic |nonbasic |other )?(creature|land|instant|artifact|enchantment|planeswalker|spell|battle|card|other)s?|sorcer(y|ies))( ?(and|&|\/|\+) ?\w+)?$/i;
/** `SB: 2 Negate`, `COMMANDER: 1 …` */
const PREFIXED = /^(\w+) ?: ?(?!\(?\d+\)?( cards\)?)?$)(.+)$/;

/** A heading without its decoration: `// Sideboard (15)`, `[Main]`, `**Lands: 24**`, `# 9 creatures`. */
const headingOf = (text: string) => text.replace(/\d+ cards\b|[^\p{L}&/+ ]|^\/+/giu, "").trim();

function sectionOfNotes(notes: string): Section | undefined {
  if (/\*CMDR\*|# ?!Commander/i.test(notes)) return "commanders";
  return sectionOfCategories(/\[([^\]]*)\]/.exec(notes)?.[1] ?? "");
}

/** Reads the line-based formats, which differ in their headings and in what they write around a name. */
class TextReader {
  name: string | undefined;
  readonly entries: TextEntry[] = [];
  #section: Section | "about" = "main";
  #gap = 0;
  #underCategory = false;

  constructor(private readonly known: KnownCards) {}

  read(text: string, line: number): void {
    if (text === "" || RULE.test(text)) this.#readBlank();
    else if (text.length > MAX_LINE_LENGTH) {
      if (!COMMENT.test(text) && this.#section !== "about")
        throw new InputError("invalid-deck", "this line is too long to be a card", { line });
    } else if (!this.#readHeading(text) && !this.#readRemark(text)) this.#readCard(text, line);
  }

  #readBlank(): void {
    if (!this.#underCategory) this.#gap++;
    const { section } = this.entries.at(-1) ?? {};
    if (section === this.#section && (section === "commanders" || section === "companion")) this.#section = "main";
  }

  #readHeading(text: string): boolean {
    const heading = headingOf(text);
    if (CATEGORY.test(heading)) {
      this.#gap = 0;
      this.#underCategory = true;
      if (this.#section !== "sideboard" && this.#section !== "ignored") this.#section = "main";
      return true;
    }
    const section = /^(about|metadata)$/i.test(heading) ? "about" : sectionNamed(heading);
    // A comment such as "// Tokens" heads a group of the deck's own cards.
    if (!section || (section === "ignored" && COMMENT.test(text) && !/maybe|considering/i.test(text))) return false;
    this.#section = section;
    this.#gap = 0;
    return true;
  }

  #readRemark(text: string): boolean {
    if (this.#section === "about" && /^\d/.test(text)) this.#section = "main";
    const inAbout = this.#section === "about";
    const named = DECK_NAME.exec(text) ?? (inAbout ? /^name (.*)$/i.exec(text) : null);
    this.name ??= named?.[1];
    return inAbout || named !== null || COMMENT.test(text);
  }

  #readCard(text: string, line: number): void {
    const [, prefix = "", , rest = ""] = PREFIXED.exec(text) ?? [];
    const prefixed = sectionNamed(prefix);
    const { name, count, notes } = readCardLine(prefixed ? rest : text, this.known);
    const section = prefixed ?? sectionOfNotes(notes) ?? (this.#section as Section);
    this.entries.push({
      name,
      count: count ?? 1,
      text,
      line,
      section,
      gap: this.#gap,
      bare: count === undefined && !prefixed,
    });
    if (this.entries.length > MAX_DECK_CARDS)
      throw new InputError("too-large", `a deck may hold at most ${MAX_DECK_CARDS} cards`, { line });
    this.#gap = 0;
    this.#underCategory = false;
  }
}

/** Whether the first line is the deck's name. Decks are often named for a card, so that alone does not say. */
function isTitle([first, ...rest]: readonly TextEntry[], known: KnownCards): boolean {
  const [next] = rest;
  if (!first || !next || first.section !== "main") return false;
  const card = known.source(first.name);
  // "8 Whack", "2012 Jund"
  if (!first.bare)
    return !card && (first.count > MAX_DECK_CARDS || (first.count > 4 && FULL_SIZES.includes(countCards(rest))));
  const key = nameKey(first.name);
  const setApart = (next.line ?? 0) > (first.line ?? 0) + 1;
  const othersCounted = rest.every(({ bare }) => !bare);
  if (card && keysOf(printedName(card)).indexOf(key) < 2) {
    return (
      othersCounted &&
      (setApart || rest.some(({ name }) => nameKey(name) === key) || FULL_SIZES.includes(countCards(rest)))
    );
  }
  // A mistyped card is reported, not dropped, when the deck is one short without it.
  return setApart || (!next.bare && !FULL_SIZES.includes(countCards(rest) + 1));
}

export function parseTextDeck(text: string, known: KnownCards): DeckList {
  const reader = new TextReader(known);
  for (const [index, line] of text.split("\n").entries()) reader.read(line.replace(/\s+/g, " ").trim(), index + 1);
  const { entries } = reader;
  const title = isTitle(entries, known) ? entries.shift()?.text : undefined;
  for (const { count, line } of entries) checkedCount(count, line);
  if (!entries.some(({ section }) => section === "sideboard" || section === "commanders")) {
    const main = entries.filter(({ section }) => section === "main");
    for (const entry of main.slice(sideboardStart(main))) entry.section = "sideboard";
  }
  return toDeckList(reader.name ?? title, entries);
}
