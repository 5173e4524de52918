import { fileURLToPath } from "node:url";
import { parseAgent } from "stackwise/ai";
import { runScenario } from "stackwise/engine";
import { expect, test } from "vitest";
import { readScenarios } from "../app/src/scenarios/scenario-file.ts";
import { puzzleSeating } from "../app/src/scenarios/seating.ts";
import { starterLibrary } from "./support/decks.ts";

const SEEDS = [1, 2, 3, 4, 5];

test.each([
  ["hard", 0.95],
  ["easy", 0.7],
])("%s solves at least %d of the puzzles, over five seeds", async (level, share) => {
  const puzzles = await readScenarios(fileURLToPath(new URL("puzzles.jsonl", import.meta.url)));
  const results = SEEDS.flatMap((seed) =>
    puzzles.map(({ scenario }) =>
      runScenario(scenario, starterLibrary, { seed, seating: puzzleSeating(parseAgent(level), seed) }),
    ),
  );
  const unsolved = results.filter(({ status }) => status !== "passed").map(({ name }) => name);
  expect(1 - unsolved.length / results.length, unsolved.join("\n")).toBeGreaterThanOrEqual(share);
});
