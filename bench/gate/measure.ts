import { Pool, searchWork } from "stackwise/ai";
import { engineWork, reachCounters } from "stackwise/engine";
import { gateCases } from "../cases.ts";
import { type Case, secondsEach, type Timed, warmUp } from "../timing.ts";
import { calibrationTask } from "./calibration.ts";
import type { Config } from "./config.ts";
import { median } from "./median.ts";

export interface Measurement {
  ratio: number;
  work: Record<string, number>;
}

const counters = (): Record<string, number> => ({ ...engineWork, ...reachCounters, ...searchWork });

async function workOf(run: Case): Promise<Record<string, number>> {
  const before = counters();
  await run();
  return Object.fromEntries(
    Object.entries(counters()).flatMap(([name, count]) =>
      count === before[name] ? [] : [[name, count - (before[name] ?? 0)]],
    ),
  );
}

/** Counts each case's work on its first run, from cold caches, and then times it. `only` limits the timing. */
export async function measure(config: Config, only?: readonly string[]): Promise<Record<string, Measurement>> {
  const pool = new Pool({ workers: 1 });
  try {
    const cases = Object.entries(await gateCases(pool));
    const work = new Map<string, Measurement["work"]>();
    for (const [name, run] of cases) work.set(name, await workOf(run));
    // Every case is warmed up, since what one teaches the compiler changes the speed of the others.
    const timed = new Map<string, Timed>();
    for (const [name, run] of cases) timed.set(name, await warmUp(run, config.warmUpMs));
    const calibration = await warmUp(calibrationTask, config.warmUpMs);

    const ratios = new Map(
      [...timed.keys()].filter((name) => only?.includes(name) ?? true).map((name) => [name, [] as number[]]),
    );
    let before = await secondsEach(calibration, config.msPerRound / 4);
    for (let round = 0; round < config.rounds; round++) {
      for (const [name, found] of ratios) {
        const seconds = await secondsEach(timed.get(name) as Timed, config.msPerRound);
        const after = await secondsEach(calibration, config.msPerRound / 4);
        found.push((2 * seconds) / (before + after));
        before = after;
      }
    }
    return Object.fromEntries(
      [...ratios].map(([name, found]) => [name, { ratio: median(found), work: work.get(name) ?? {} }]),
    );
  } finally {
    await pool.close();
  }
}
