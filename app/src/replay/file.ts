import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { placeOf, type Replay, replayOf } from "stackwise/ai";
import { DEFAULT_LIMITS, InputError, locating, MAX_DECK_CARDS } from "stackwise/engine";
import * as z from "zod";
import { fileLabel, readText } from "../files.ts";
import { FILES } from "../results/folder.ts";
import { parseGame, readLines } from "../results/games-file.ts";
import { readRunFile } from "../results/run-file.ts";
import { answers, count, embeddedCards, moves, outcome, pairOf, parseVersioned, side } from "../stored.ts";
import { retell, type Telling } from "./retelling.ts";

const FORMAT = "stackwise-replay";
const VERSION = 2;
const MAX_REPLAY_MEGABYTES = 64;

/** A file also holds the game as it was told when it was written, which no change to the rules can touch. */
export type ToldReplay = Replay & { told?: Telling | undefined };

const lines = z.array(z.string());

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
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
  moves: moves.optional(),
  answers: answers.optional(),
  told: z
    .object({ turns: z.array(z.object({ turn: count, lines, board: lines })).min(1), fault: z.string().optional() })
    .optional(),
  result: z.object({ outcome, winner: side.nullable(), turns: count, error: z.string().optional() }),
});

/** Numbered answers give way to named moves, if the game can be played to its end. */
function withTelling(replay: ToldReplay): ToldReplay {
  if (replay.told) return replay;
  const { moves, ...told } = retell(replay);
  return { ...replay, ...(!told.fault && { moves, answers: undefined }), told };
}

export const replayFileText = (replay: ToldReplay) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...withTelling(replay) })}\n`;

function parseReplay(text: string): ToldReplay {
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
export async function readReplay(path: string, game?: number): Promise<ToldReplay> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return replayInFolder(path, game ?? 1);
  if (Object.values<string>(FILES).includes(basename(path))) return replayInFolder(dirname(path), game ?? 1);
  const file = fileLabel(path);
  if (game !== undefined) throw new InputError("invalid-option", "--game needs a results folder", { file });
  const text = await readText(path, MAX_REPLAY_MEGABYTES);
  return locating({ file }, () => parseReplay(text));
}
