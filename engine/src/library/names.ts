import { distance } from "fastest-levenshtein";

/** What stays of a name once case, accents, the style of quotes and dashes, and spacing are set aside. */
export function nameKey(name: string): string {
  return name
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/æ/g, "ae")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?\/+ ?/g, "/")
    .trim();
}

/** The keys that a printed name answers to, best first: the whole of `A // B`, then each face. */
export function keysOf(printedName: string): string[] {
  const faces = printedName.split(" // ");
  return (faces.length > 1 ? [printedName, ...faces] : faces).map(nameKey);
}

/** Suggests names for one that was mistyped or cut short. */
export class Suggester {
  readonly #entries: { key: string; name: string }[];

  constructor(names: readonly string[]) {
    this.#entries = names.flatMap((name) => keysOf(name).map((key) => ({ key, name })));
  }

  nearest(name: string, limit = 3): string[] {
    const asked = nameKey(name);
    const tolerance = Math.max(1, Math.min(5, Math.floor(asked.length / 3)));
    const edits = (key: string) => {
      if (Math.abs(key.length - asked.length) <= tolerance) return distance(asked, key);
      return asked.length >= 4 && key.startsWith(asked) ? tolerance : Number.POSITIVE_INFINITY;
    };
    const near = this.#entries.filter(({ key }) => edits(key) <= tolerance);
    near.sort((a, b) => edits(a.key) - edits(b.key) || (a.name < b.name ? -1 : 1));
    return [...new Set(near.map((entry) => entry.name))].slice(0, limit);
  }
}
