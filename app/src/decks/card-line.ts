import type { CardLibrary } from "stackwise/engine";

/** Deck files are read against the known names, which settle what punctuation alone cannot. */
export type KnownCards = Pick<CardLibrary, "source">;

export interface CardLine {
  name: string;
  /** Left out for a bare name. */
  count?: number;
  /** What followed the name: set, number, foil marks, categories, a comment. */
  notes: string;
}

const BULLET = /^[-*•·] /;
const COUNT_FIRST = /^(?:(-?\d+(?:\.\d+)?)(?: ?[x×*] | ?[,;] ?| |[x×](?=\p{L}))|[x×] ?(\d+) )(.+)$/iu;
const COUNT_LAST = /^(.+?)(?: [x×] ?(\d+)| (\d+)[x×]|[,;] ?(\d+))$/i;
/** Quotes, bold, or a forum's card link. */
const WRAPPED = /^(?:"([^"]+)"|\*\*(.+)\*\*|\[\[(.+)\]\])$/;
const SET_FIRST = /^\[[^\]]*\] ?/;
/** Forge's `+|SET`, Arena's `(SET) 12`, `[SET]` or `[Category]`, `*F*`, `^tag^`, `<art>`, `#tag`. */
const NOTES = /\+?\||\+$| ?\([\w-]{0,8}\)| ?[[<]| [*^#]/;

function splitNotes(text: string, known: KnownCards): Omit<CardLine, "count"> {
  const named = text.replace(WRAPPED, "$1$2$3").replace(SET_FIRST, "");
  if (known.source(named)) return { name: named, notes: "" };
  // The last places that could end the name are tried too: "Hazmat Suit (Used) (UST) 57", "Shock // cheap removal".
  const ends = [...named.matchAll(/ \(| \/\/ ?/g)].map(({ index }) => index).reverse();
  const first = NOTES.exec(named)?.index ?? named.length;
  const end = [first, ...ends].find((index) => known.source(named.slice(0, index))) ?? first;
  return { name: named.slice(0, end).trim() || named, notes: named.slice(end) };
}

/** Reads `4 Name`, `4x Name`, `Name x4` or a bare name, with whatever the tools write around the name. */
export function readCardLine(line: string, known: KnownCards): CardLine {
  const text = line.replace(/\s+/g, " ").replace(BULLET, "");
  const [, leading, afterX, rest] = COUNT_FIRST.exec(text) ?? [];
  // A few names begin with a number.
  if (rest && !known.source(text)) return { ...splitNotes(rest, known), count: Number(leading ?? afterX) };
  const [, start, ...trailing] = COUNT_LAST.exec(text) ?? [];
  if (start) return { ...splitNotes(start, known), count: Number(trailing.find(Boolean)) };
  return splitNotes(text, known);
}
