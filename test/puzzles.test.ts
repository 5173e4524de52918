import { expect, test } from "vitest";
import { starterLibrary } from "./support/decks.ts";
import { attemptPuzzles } from "./support/puzzles.ts";

const PUZZLES = new URL("puzzles.jsonl", import.meta.url);
const ON_THE_STACK = /^(stack-reading|counter|removal)\//;

test.each([
  ["hard", 0.95, 1],
  ["easy", 0.7, 0.75],
  ["greedy", 0.7, 0.75],
])("%s solves %d of the puzzles over five seeds, and %d of those about the stack", async (agent, share, stackShare) => {
  const { tried, unsolved } = await attemptPuzzles(PUZZLES, starterLibrary, agent, [1, 2, 3, 4, 5]);
  const onTheStack = (names) => names.filter((name) => ON_THE_STACK.test(name)).length;
  expect(1 - unsolved.length / tried.length, unsolved.join("\n")).toBeGreaterThanOrEqual(share);
  expect(1 - onTheStack(unsolved) / onTheStack(tried), unsolved.join("\n")).toBeGreaterThanOrEqual(stackShare);
});
