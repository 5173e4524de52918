import { fileURLToPath } from "node:url";
import { parseAgent } from "stackwise/ai";
import { type CardLibrary, runScenario } from "stackwise/engine";
import { readScenarios } from "../../app/src/scenarios/scenario-file.ts";
import { puzzleSeating } from "../../app/src/scenarios/seating.ts";

/** The names of a file's puzzles, once for each seed. */
export async function attemptPuzzles(file: URL, library: CardLibrary, agent: string, seeds: number[]) {
  const puzzles = await readScenarios(fileURLToPath(file));
  const results = seeds.flatMap((seed) =>
    puzzles.map(({ scenario }) =>
      runScenario(scenario, library, { seed, seating: puzzleSeating(parseAgent(agent), seed) }),
    ),
  );
  return {
    tried: results.map(({ name }) => name),
    unsolved: results.filter(({ status }) => status !== "passed").map(({ name }) => name),
  };
}
