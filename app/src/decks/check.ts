import {
  type CardLibrary,
  cardError,
  countCards,
  type DeckEntry,
  type DeckList,
  deckShapeError,
  InputError,
} from "stackwise/engine";
import { type Format, legalityFaults, statusIn } from "./legality.ts";

export interface DeckCheck {
  name: string | undefined;
  /** Printed name to count. */
  main: Record<string, number>;
  sideboard: Record<string, number>;
  commanders: Record<string, number>;
  size: { main: number; sideboard: number };
  unknown: string[];
  unsupported: string[];
  /** Whether the engine can play the main deck. */
  playable: boolean;
  /** Null with no format, or when the card data does not say. */
  legal: boolean | null;
  problems: InputError[];
  warnings: string[];
}

/** Each suggestion reads every name in the card pool. */
const MOST_SUGGESTED = 10;

function tally(entries: readonly DeckEntry[], library: CardLibrary): Record<string, number> {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const { name } = library.lookup(entry.name);
    counts.set(name, (counts.get(name) ?? 0) + entry.count);
  }
  return Object.fromEntries(counts);
}

export function checkDeck(list: DeckList, library: CardLibrary, format?: Format): DeckCheck {
  const { main, sideboard = [], commanders = [] } = list;
  const entries = [...commanders, ...main, ...sideboard];
  const refused = entries.flatMap(({ name, line }) => {
    const found = library.lookup(name);
    return found.status === "supported" ? [] : [{ found, line }];
  });
  const namesThatAre = (status: string) => [
    ...new Set(refused.filter(({ found }) => found.status === status).map(({ found }) => found.name)),
  ];

  const size = { main: countCards(main), sideboard: countCards(sideboard) };
  const holdings = Object.entries(tally(entries, library)).map(([name, copies]) => ({
    name,
    copies,
    card: library.source(name),
  }));
  const faults = legalityFaults(size, holdings, format);
  const unrated = format ? holdings.filter(({ card }) => !statusIn(format, card)).map(({ name }) => name) : [];
  const shapeError = deckShapeError(list);

  const problems = refused.map(({ found, line }, index) => {
    const isPlain = found.status === "unknown" && index >= MOST_SUGGESTED;
    return cardError(isPlain ? { status: "unknown", name: found.name, nearest: [] } : found, { line });
  });
  if (shapeError) problems.unshift(shapeError);
  if (format) problems.push(...faults.map((fault) => new InputError("illegal-deck", fault)));
  const warnings = format ? [] : faults;
  if (unrated.length > 0)
    warnings.push(
      `the card data gives no ${format} legality for ${unrated.join("; ")}. \`stackwise cards update\` downloads it`,
    );

  return {
    name: list.name,
    main: tally(main, library),
    sideboard: tally(sideboard, library),
    commanders: tally(commanders, library),
    size,
    unknown: namesThatAre("unknown"),
    unsupported: namesThatAre("unsupported"),
    playable: !shapeError && main.every(({ name }) => library.lookup(name).status === "supported"),
    legal: format && (faults.length > 0 || unrated.length === 0) ? faults.length === 0 : null,
    problems,
    warnings,
  };
}
