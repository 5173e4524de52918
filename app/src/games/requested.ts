import { readFileSync } from "node:fs";
import { type AgentSpec, parseAgent } from "stackwise/ai";
import { type CardLibrary, type Deck, type DeckList, InputError, resolveDeck } from "stackwise/engine";
import { bundledDeck, bundledNames } from "../decks/bundled.ts";
import { parseDeckList } from "../decks/parse-deck.ts";
import type { DeckRequest } from "./protocol.ts";

/** Agents and decks as a stranger may name them: never a file and never a command. */

export const BUDGET_LIMITS = { sims: 100_000, ms: 30_000 } as const;

export function requestedAgent(text: string): AgentSpec {
  if (/^\s*exec\b|weights/i.test(text))
    throw new InputError("forbidden-agent", "a request cannot name a command or a weights file");
  const agent = parseAgent(text);
  const { budget = { sims: 0 } } = agent;
  if ("ms" in budget ? budget.ms > BUDGET_LIMITS.ms : budget.sims > BUDGET_LIMITS.sims)
    throw new InputError("too-large", `a search may have at most ${BUDGET_LIMITS.sims} sims or ${BUDGET_LIMITS.ms} ms`);
  return agent;
}

export function requestedList(deck: DeckRequest, library: CardLibrary): DeckList {
  if (typeof deck !== "string") return parseDeckList(deck.text, library);
  const found = bundledDeck(deck);
  if (found) return { ...parseDeckList(readFileSync(found.file, "utf8"), library), name: found.name };
  const names = bundledNames().join(", ");
  throw new InputError("unknown-deck", `the bundled decks are ${names}. Give any other as {"text": "4 Shock…"}`);
}

export const requestedDeck = (deck: DeckRequest, library: CardLibrary): Deck =>
  resolveDeck(requestedList(deck, library), library);
