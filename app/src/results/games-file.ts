import { stringify } from "csv-stringify/sync";
import {
  type Both,
  both,
  decksIn,
  type GameRecord,
  gameNumber,
  type Pairing,
  type Run,
  type RunRound,
} from "stackwise/ai";
import { locating } from "stackwise/engine";
import * as z from "zod";
import { readChunks } from "../files.ts";
import { answers, count, moves, outcome, pairOf, parseVersioned, side } from "../stored.ts";

/** Version 1 held numbered `answers`, where this holds named `moves`. */
const VERSION = 2;

/** One line of `games.jsonl`. */
export interface StoredGame extends GameRecord {
  version: 1 | typeof VERSION;
  game: number;
  decks: Both<string>;
  agents: Both<string>;
}

const schema: z.ZodType<StoredGame> = z.object({
  version: z.literal([1, VERSION]),
  game: z.int().min(1),
  decks: pairOf(z.string()),
  agents: pairOf(z.string()),
  outcome,
  winner: side.nullable(),
  first: side,
  turns: count.max(1e6),
  spells: count,
  mulligans: pairOf(count.max(100)),
  decisions: pairOf(count),
  ms: pairOf(z.number()),
  hash: z.int(),
  error: z.string().optional(),
  forfeit: z.string().optional(),
  details: z
    .object({
      drawn: pairOf(z.array(z.string())),
      turnsTaken: pairOf(count.max(1e6)),
      answers: answers.default([]),
      moves: moves.optional(),
    })
    .optional(),
});

export function storedGames(run: Run, played: RunRound): StoredGame[] {
  const pairing = run.pairings[played.pairing] as Pairing;
  const decks = both((side) => decksIn(pairing, played.round)[side].name);
  const agents = both((side) => pairing.agents[side].name);
  return played.games.map((record, part) => ({
    version: VERSION,
    game: gameNumber(run, played, part),
    decks,
    agents,
    ...record,
  }));
}

function jsonLine({ details, ...game }: StoredGame): string {
  return `${JSON.stringify({ ...game, details: details?.moves ? { ...details, answers: undefined } : details })}\n`;
}

export const jsonLines = (games: readonly StoredGame[]) => games.map(jsonLine).join("");

const NEWLINE = 10;

/** The whole lines, each with the offset of its end. What a killed run left after the last of them is ignored. */
export async function* readLines(file: string): AsyncGenerator<{ text: string; line: number; end: number }> {
  let [rest, line, end] = [Buffer.alloc(0), 0, 0];
  for await (const chunk of readChunks(file)) {
    rest = Buffer.concat([rest, chunk]);
    for (let length = rest.indexOf(NEWLINE) + 1; length > 0; length = rest.indexOf(NEWLINE) + 1) {
      end += length;
      yield { text: rest.toString("utf8", 0, length), line: ++line, end };
      rest = rest.subarray(length);
    }
  }
}

export const parseGame = (text: string, file: string, line: number): StoredGame =>
  locating({ file, line }, () => parseVersioned(text, VERSION, schema));

const letter = (side: number | null) => (side === null ? "" : "AB".charAt(side));

const COLUMNS: Record<string, (game: StoredGame) => string | number> = {
  version: ({ version }) => version,
  game: ({ game }) => game,
  deckA: ({ decks }) => decks[0],
  deckB: ({ decks }) => decks[1],
  agentA: ({ agents }) => agents[0],
  agentB: ({ agents }) => agents[1],
  first: ({ first }) => letter(first),
  outcome: ({ outcome }) => outcome,
  winner: ({ winner }) => letter(winner),
  winningDeck: ({ winner, decks }) => (winner === null ? "" : decks[winner]),
  turns: ({ turns }) => turns,
  spells: ({ spells }) => spells,
  mulligansA: ({ mulligans }) => mulligans[0],
  mulligansB: ({ mulligans }) => mulligans[1],
  error: ({ error = "" }) => error.split("\n", 1).join(),
};

/** Excel reads UTF-8 only after a byte-order mark. */
export const CSV_HEADER = stringify([Object.keys(COLUMNS)], { bom: true });

/** No name becomes a formula, even in a spreadsheet that splits at semicolons or tabs. */
export function csvLines(games: readonly StoredGame[]): string {
  const rows = games.map((game) => Object.values(COLUMNS).map((cell) => cell(game)));
  return stringify(rows, { escape_formulas: true, quoted_match: /[;\t]/ });
}
