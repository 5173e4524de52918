import type { Command } from "commander";
import { type Advice, advise, type Budget, Pool } from "stackwise/ai";
import { InputError, locating, playToDecision } from "stackwise/engine";
import { loadAgent } from "../../agents.ts";
import { compileWithCache } from "../../cards/compiled-cache.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { columns, percent, whole } from "../../format.ts";
import { readScenarios } from "../../scenarios/scenario-file.ts";
import { type SharedOptions, wholeNumber, workerCount } from "../options.ts";
import { report } from "../output.ts";

interface Options extends SharedOptions {
  agent: string;
  seed: number;
  seat?: number;
  workers?: number;
  deadlineMs?: number;
}

/** A smaller search is over before workers could start. The move is the same either way. */
const isWorthWorkers = (budget: Budget) => ("ms" in budget ? budget.ms > 250 : budget.sims > 500);

function describe({ move, candidates }: Advice): string[] {
  const table = columns([
    ["move", "wins", "visits"],
    ...candidates.map(({ label, winProbability, visits }) => [label, percent(winProbability), whole(visits)]),
  ]);
  const [heading = "", ...rows] = table;
  const listed = rows.flatMap((row, index) => [
    row,
    ...(candidates[index]?.reasons ?? []).map((reason) => `    ${reason}`),
  ]);
  return [`player${move.player}: ${candidates[0]?.label}`, JSON.stringify(move), "", heading, ...listed];
}

export function define(command: Command): void {
  command
    .description("ask for the best move in a position")
    .argument("<file>", "a position, or a scenario that is played to its end; - for standard input")
    .option("--agent <agent>", "who decides", "hard")
    .option("--seed <n>", "the seed for the search", wholeNumber(0), 1)
    .option("--seat <n>", "the player to decide for (default: whoever is asked first)", wholeNumber(0, 1))
    .option("--workers <n>", "threads to search in (default: one a core for a long search)", workerCount)
    .option("--deadline-ms <n>", "answer within this time, with the best move so far", wholeNumber(1, 3_600_000))
    .action(async (file: string, options: Options) => {
      const { seed, seat, workers, deadlineMs } = options;
      const agent = await loadAgent(options.agent);
      const pool =
        agent.budget && (workers !== undefined || isWorthWorkers(agent.budget)) ? new Pool({ workers }) : undefined;
      try {
        const [[first, second], library] = await Promise.all([
          readScenarios(file),
          loadLibrary(options, compileWithCache),
        ]);
        if (first === undefined || second !== undefined)
          throw new InputError("invalid-scenario", "decide takes one position, and this is a second", second?.location);
        const pending = locating(first.location, () => playToDecision(first.scenario, library, { seed, seat }));
        const advice = await advise(pending, agent, { seed, pool, deadlineMs });
        report(options, advice, () => describe(advice));
      } finally {
        await pool?.close();
      }
    });
}
