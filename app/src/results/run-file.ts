import { isDeepStrictEqual } from "node:util";
import { type AgentSpec, packPairings, type Run, unpackPairings } from "stackwise/ai";
import { locating, MAX_DECK_CARDS } from "stackwise/engine";
import * as z from "zod";
import { readText } from "../files.ts";
import { buildName } from "../installation.ts";
import { count, embeddedCards, MAX_STORED_MEGABYTES, pairOf, parseVersioned } from "../stored.ts";

const FORMAT = "stackwise-run";
const VERSION = 1;

const list = z.array(count).max(MAX_DECK_CARDS);
const flag = z.boolean().optional();
/** A stored agent is only named and compared, never created. */
const agent = z.custom<AgentSpec>(
  (value) => typeof (value as AgentSpec | null)?.name === "string",
  "expected an agent",
);

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  stackwise: z.string(),
  rounds: z.int().min(1),
  cards: z.array(z.unknown()),
  pairings: z.array(
    z.object({
      decks: pairOf(z.object({ name: z.string(), main: list, boarded: list.optional() })),
      agents: pairOf(agent),
      seed: count,
      bestOf: z.literal([1, 3]).optional(),
      swapDecks: flag,
      closedLists: flag,
      goldfish: flag,
      detailed: flag,
    }),
  ),
});

/** All that decides a run's games, cards included. */
export function runFileText({ rounds, pairings }: Run): string {
  const file = { format: FORMAT, version: VERSION, stackwise: buildName(), rounds, ...packPairings(pairings) };
  return `${JSON.stringify(file)}\n`;
}

const readStored = async (file: string) => {
  const text = await readText(file, MAX_STORED_MEGABYTES);
  return locating({ file }, () => parseVersioned(text, VERSION, schema));
};

export async function readRunFile(file: string): Promise<Run> {
  const { rounds, cards, pairings } = await readStored(file);
  const lists = pairings.flatMap(({ decks }) => decks.flatMap(({ main, boarded = [] }) => [main, boarded]));
  return {
    rounds,
    pairings: unpackPairings({ cards: locating({ file }, () => embeddedCards(cards, lists)), pairings }),
  };
}

type Stored = z.infer<typeof schema>;

/** One pairing's games are the same however many follow, so a match can be made longer. */
const ASPECTS: Record<string, (stored: Stored) => unknown> = {
  "version or build of stackwise": ({ stackwise }) => stackwise,
  "decks or cards": ({ cards, pairings }) => [cards, pairings.map(({ decks }) => decks)],
  agents: ({ pairings }) => pairings.map(({ agents }) => agents),
  seed: ({ pairings }) => pairings.map(({ seed }) => seed),
  "number of games": ({ pairings, rounds }) => pairings.length > 1 && rounds,
  options: ({ pairings }) => pairings,
};

/** What keeps the stored run's games from counting as this run's, if anything. */
export async function differenceFrom(file: string, run: Run): Promise<string | undefined> {
  const [stored, asked] = [await readStored(file), schema.parse(JSON.parse(runFileText(run)))];
  return Object.entries(ASPECTS).find(([, of]) => !isDeepStrictEqual(of(stored), of(asked)))?.[0];
}
