import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, loadGame, locating, parseInput, parseJson, saveGame } from "stackwise/engine";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { loadAgent } from "../agents.ts";
import { readText } from "../files.ts";
import { HostedGame } from "../games/hosted-game.ts";
import type { JournalEntry } from "../games/journal.ts";
import { preferencesSchema } from "../games/protocol.ts";
import { openSession, setupFor } from "../games/setup.ts";

/** The person's seat. */
export const PLAYER = 0;

const MAX_SAVE_MEGABYTES = 50;

/** What a save of the engine's lacks to be a game against the AI. */
const playSchema = z.object({
  play: z.object({
    agent: z.string(),
    decks: z.tuple([z.string(), z.string()]),
    preferences: preferencesSchema.partial(),
  }),
});

/** Synchronous, so that a game can be saved while the process exits. */
export function writeJson(file: string, data: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, `${JSON.stringify(data)}\n`);
}

export function savedForm({ setup, table }: HostedGame): unknown {
  const decks = setup.table.seats.map(({ deck }) => deck);
  const play = { agent: setup.agents[1 - PLAYER], decks, preferences: table.chair(PLAYER).preferences };
  return { ...saveGame(table.session), play };
}

export async function resumeGame(file: string, agentText?: string): Promise<{ game: HostedGame; diverged: boolean }> {
  const text = await readText(file, MAX_SAVE_MEGABYTES);
  const { session, play } = locating({ file }, () => {
    const { play, ...save } = Object(parseJson(text));
    return { session: loadGame(save), ...parseInput(playSchema, { play }, "invalid-save") };
  });
  if (session.decision === null) throw new InputError("game-over", "the game is over", { file });
  const { snapshot, answers, options, diverged } = session;
  const agent = await loadAgent(agentText ?? play.agent);
  const seats = play.decks.map((name, seat) => ({
    deck: { name, main: [...(options.decks?.[seat] ?? [])] },
    ...(seat === PLAYER ? { preferences: play.preferences } : { agent }),
  }));
  const setup = setupFor(seats);
  setup.table = { ...setup.table, saved: saveGame({ snapshot, answers: [], options }) };
  // A journal names who gave each answer, which only playing them again can tell.
  const again = openSession(setup);
  const journal = answers.map((answer): JournalEntry => {
    const seat = again.decision?.seat ?? PLAYER;
    again.answer(answer);
    return { kind: "answer", seat, answer };
  });
  return { game: new HostedGame(setup, journal), diverged };
}
