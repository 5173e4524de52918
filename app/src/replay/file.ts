import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { placeOf, type Replay, replayOf } from "stackwise/ai";
import { DEFAULT_LIMITS, InputError, locating, MAX_DECK_CARDS } from "stackwise/engine";
import * as z from "zod";
import { fileLabel, readText } from "../files.ts";
import { FILES } from "../results/folder.ts";
import { parseGame, readLines } from "../results/games-file.ts";
import { readRunFile } from "../results/run-file.ts";
import { answers, count, embeddedCards, outcome, pairOf, parseVersioned, side } from "../results/stored.ts";

const FORMAT = "stackwise-replay";
const VERSION = 1;
const MAX_REPLAY_MEGABYTES = 64;

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  cards: z.array(z.unknown()),
  seats: pairOf(
    z.object({ name: z.string(), deck: z.string(), agent: z.string(), main: z.array(count).max(MAX_DECK_CARDS) }),
  ),
  start: z.object({ seed: count, stream: z.int(), firstPlayer: side }),
  limits: z.object({
    turns: count.max(10 * DEFAULT_LIMITS.turns),
    actionsPerTurn: count.max(10 * DEFAULT_LIMITS.actionsPerTurn),
  }),
  saved: z.unknown().optional(),
  asksAll: z.boolean().optional(),
  conceded: side.optional(),
  answers,
  result: z.object({ outcome, winner: side.nullable(), turns: count, error: z.string().optional() }),
});

export const replayFileText = (replay: Replay) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...replay })}\n`;

function parseReplay(text: string): Replay {
  const { format: _format, version: _version, ...stored } = parseVersioned(text, VERSION, schema);
  const lists = stored.seats.map(({ main }) => main);
  return { ...stored, cards: embeddedCards(stored.cards, lists) };
}

async function replayInFolder(folder: string, game: number): Promise<Replay> {
  const run = await readRunFile(join(folder, FILES.run));
  const file = join(folder, FILES.games);
  const { pairing: index, round, part } = placeOf(run, game);
  const pairing = run.pairings[index];
  for await (const { text, line } of readLines(file)) {
    // A game is never on a later line than its number, and only a line that holds the number is worth parsing.
    if (!pairing || line > game) break;
    const record = text.includes(`"game":${game},`) ? parseGame(text, file, line) : undefined;
    if (record?.game === game) return replayOf(pairing, round, part, record);
  }
  throw new InputError("unknown-game", `holds no game ${game}`, { file });
}

/** From a replay file, or from a results folder, which any of its files also stands for. */
export async function readReplay(path: string, game?: number): Promise<Replay> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return replayInFolder(path, game ?? 1);
  if (Object.values<string>(FILES).includes(basename(path))) return replayInFolder(dirname(path), game ?? 1);
  const file = fileLabel(path);
  if (game !== undefined) throw new InputError("invalid-option", "--game needs a results folder", { file });
  const text = await readText(path, MAX_REPLAY_MEGABYTES);
  return locating({ file }, () => parseReplay(text));
}
