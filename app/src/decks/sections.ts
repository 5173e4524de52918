import { type DeckEntry, type DeckList, InputError, MAX_DECK_CARDS, nameKey } from "stackwise/engine";

/** `ignored` is for cards that are listed but not in the deck, such as a maybeboard. */
export type Section = "main" | "sideboard" | "commanders" | "companion" | "ignored";

export interface PlacedEntry extends DeckEntry {
  section: Section;
}

const SECTION_NAMES: [RegExp, Section][] = [
  [/^(main|main ?deck|main ?board|deck|deck ?list|md)$/, "main"],
  [/^(side|side ?board|side ?deck|sb)( cards)?$/, "sideboard"],
  [/^(commanders?|command zone|cmdr)$/, "commanders"],
  [/^companions?$/, "companion"],
  [
    /^(maybe|maybe ?board|considering|wishlist|tokens?( & extras)?|attractions|contraptions|stickers|avatar|planes|schemes|conspiracy|dungeon|planes\/schemes)$/,
    "ignored",
  ],
];

/** The section that a heading, a zone or a category names. */
export function sectionNamed(label: string): Section | undefined {
  const word = label.trim().toLowerCase();
  return SECTION_NAMES.find(([pattern]) => pattern.test(word))?.[1];
}

/** Archidekt's categories, such as `Maybeboard{noDeck},Ramp`: the first says where the card is. */
export function sectionOfCategories(categories: string): Section | undefined {
  const [first = ""] = categories.split(",");
  const named = sectionNamed(first.replace(/\{.*/, ""));
  if (named === "sideboard" || named === "commanders") return named;
  // "Tokens" is also a common name for the cards that make them.
  return /\{noDeck\}|^\s*maybe/i.test(first) ? "ignored" : undefined;
}

export function checkedCount(written: string | number, line: number | undefined): number {
  const count = Number(written);
  if (written !== "" && Number.isInteger(count) && count >= 0 && count <= MAX_DECK_CARDS) return count;
  throw new InputError("invalid-deck", `the count "${written}" is not a whole number from 0 to ${MAX_DECK_CARDS}`, {
    line,
  });
}

export function toDeckList(name: string | undefined, entries: readonly PlacedEntry[]): DeckList {
  const within = (wanted: Section) =>
    entries
      .filter(({ section, count }) => section === wanted && count > 0)
      .map(({ name, count, line }) => ({ name, count, line }));
  const sideboard = within("sideboard");
  // A companion is a sideboard card, and Arena lists it under both headings.
  const companions = within("companion").filter(
    (companion) => !sideboard.some((entry) => nameKey(entry.name) === nameKey(companion.name)),
  );
  return {
    name: name || undefined,
    main: within("main"),
    sideboard: [...companions, ...sideboard],
    commanders: within("commanders"),
  };
}
