import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type CardLibrary, isTextCard } from "stackwise/engine";
import { measureCoverage } from "../cards/coverage.ts";
import { readDeckList } from "../decks/load-deck.ts";
import { readText } from "../files.ts";

/** How many are supported, of how many. */
export interface Share {
  supported: number;
  total: number;
}

export interface Figures {
  all: Share;
  formats: Record<string, Share>;
  sets: Record<string, Share>;
  /** Main decks of which every card is supported, by folder. */
  decks: Record<string, Share>;
  blockers: { shape: string; cards: number }[];
}

const FORMATS = ["standard", "pioneer", "modern", "legacy", "vintage", "pauper"];
const SETS = ["M19", "FDN"];
const DECK_FOLDERS = ["kernel-pauper", "pauper", "precon", "limited", "standard", "pioneer", "modern", "legacy"];
const MOST_BLOCKERS = 20;
const SHAPE_WORDS = 14;

/** A clause without its numbers and symbols, and cut short, so that like clauses count together. */
export function shapeOf(clause: string): string {
  const words = clause
    .replace(/(\{[^}]+\})+/g, "{…}")
    .replace(/\d+/g, "N")
    .replace(" the battlefield,", ",")
    .split(" ");
  return words.length > SHAPE_WORDS ? `${words.slice(0, SHAPE_WORDS).join(" ")} …` : words.join(" ");
}

function commonest(clauses: readonly string[]): Figures["blockers"] {
  const counts = new Map<string, number>();
  for (const shape of clauses.map(shapeOf)) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return [...counts]
    .map(([shape, cards]) => ({ shape, cards }))
    .sort((a, b) => b.cards - a.cards)
    .slice(0, MOST_BLOCKERS);
}

const shareOf = <Item>(items: readonly Item[], isSupported: (item: Item) => boolean): Share => ({
  supported: items.filter(isSupported).length,
  total: items.length,
});

const byName = async (names: readonly string[], measure: (name: string) => Share | Promise<Share>) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await measure(name)] as const)));

/** `folder` holds `cards/sets/` and `decks/`. */
export async function measureFigures(library: CardLibrary, folder: string): Promise<Figures> {
  const names = library.names();
  const { supported, total, unsupported } = measureCoverage(library, names, 0);
  const refused = new Set(unsupported.map(({ name }) => name));
  const isSupported = (name: string) => library.lookup(name).status === "supported";
  const isLegal = (name: string, format: string) => {
    const card = library.source(name);
    return card && isTextCard(card) && ["legal", "restricted"].includes(card.legalities?.[format] ?? "");
  };
  const setNames = async (set: string) =>
    (await readText(join(folder, "cards/sets", `${set}.txt`), 1)).split("\n").filter(Boolean);
  const listsIn = (decks: string) =>
    Promise.all(readdirSync(decks).map((file) => readDeckList(join(decks, file), library)));
  return {
    all: { supported, total },
    formats: await byName(FORMATS, (format) =>
      shareOf(
        names.filter((name) => isLegal(name, format)),
        (name) => !refused.has(name),
      ),
    ),
    sets: await byName(SETS, async (set) => shareOf(await setNames(set), isSupported)),
    decks: await byName(DECK_FOLDERS, async (decks) =>
      shareOf(await listsIn(join(folder, "decks", decks)), ({ main }) => main.every(({ name }) => isSupported(name))),
    ),
    blockers: commonest(unsupported.map(({ clause }) => clause)),
  };
}
