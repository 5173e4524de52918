import { expect, test } from "vitest";
import { exercise, tally } from "../../bench/exercise/exercise.ts";
import { fullLibrary } from "../support/decks.ts";

test("a slice of the supported cards is played, with the invariants and reach checked", async () => {
  const library = await fullLibrary();
  const slice = library.names().filter((_, index) => index % 100 === 0);
  const cards = slice.map((name) => library.lookup(name)).flatMap(({ card }) => card ?? []);
  const { played, activated, triggered } = tally(cards.map((card) => exercise(card, 1, 12)));
  expect(played.met).toBeGreaterThan(Math.max(200, 0.98 * played.of));
  expect(activated.met).toBeGreaterThan(0.9 * activated.of);
  expect(triggered.met).toBeGreaterThan(0.85 * triggered.of);
});
