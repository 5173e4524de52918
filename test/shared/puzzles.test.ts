import { expect, test } from "vitest";
import { fullLibrary } from "../support/decks.ts";
import { attemptPuzzles } from "../support/puzzles.ts";

const PUZZLES = new URL("puzzles.jsonl", import.meta.url);
const library = await fullLibrary();

/** A habit is sound play by rule of thumb, where a search may rightly find that it makes no difference. */
const isHabit = (name) => name.startsWith("habit/");

test("hard solves the puzzles that need cards from outside the starter set", async () => {
  const { tried, unsolved } = await attemptPuzzles(PUZZLES, library, "hard", [1]);
  expect(tried.length).toBeGreaterThan(60);
  expect(unsolved.filter((name) => !isHabit(name))).toEqual([]);
});

test("greedy has sound habits", async () => {
  const { tried, unsolved } = await attemptPuzzles(PUZZLES, library, "greedy", [1]);
  expect(tried.filter(isHabit).length).toBeGreaterThan(10);
  expect(unsolved.filter(isHabit)).toEqual([]);
});
