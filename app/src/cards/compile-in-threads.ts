import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { OracleCard } from "stackwise/engine";
import { installedPath } from "../installation.ts";

const CARDS_A_TASK = 250;
/** Each thread has to load the grammar and warm it up, which costs about as much as this many cards. */
const CARDS_A_THREAD = 3000;

/** By name, the clause that stops each card, or null. Empty where one thread would be as quick. */
export async function compileInThreads(
  cards: readonly OracleCard[],
  onProgress: (done: number, total: number) => void,
): Promise<Map<string, string | null>> {
  const clauses = new Map<string, string | null>();
  const threads = Math.min(availableParallelism(), Math.floor(cards.length / CARDS_A_THREAD));
  if (threads < 2) return clauses;
  const pool = new Piscina<readonly OracleCard[], (string | null)[]>({
    filename: installedPath("dist", "compile-worker.js"),
    minThreads: threads,
    maxThreads: threads,
    // Nearly all that compiling allocates is soon garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  const compileFrom = async (start: number) => {
    const share = cards.slice(start, start + CARDS_A_TASK);
    const results = await pool.run(share);
    for (const [at, { name }] of share.entries()) clauses.set(name, results[at] ?? null);
    onProgress(clauses.size, cards.length);
  };
  try {
    await Promise.all(
      Array.from({ length: Math.ceil(cards.length / CARDS_A_TASK) }, (_, task) => compileFrom(task * CARDS_A_TASK)),
    );
  } finally {
    await pool.destroy();
  }
  return clauses;
}
