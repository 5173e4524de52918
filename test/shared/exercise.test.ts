import { expect, test } from "vitest";
import { exercise, tally } from "../../bench/exercise/exercise.ts";
import { fullLibrary } from "../support/decks.ts";

const library = await fullLibrary();

test("a slice of the supported cards is played, with the invariants and reach checked", () => {
  const slice = library.names().filter((_, index) => index % 100 === 0);
  const cards = slice.map((name) => library.lookup(name)).flatMap(({ card }) => card ?? []);
  const { played, activated, triggered } = tally(cards.map((card) => exercise(card, 1, 12)));
  expect(played.met).toBeGreaterThan(Math.max(200, 0.98 * played.of));
  expect(activated.met).toBeGreaterThan(0.9 * activated.of);
  expect(triggered.met).toBeGreaterThan(0.85 * triggered.of);
});

test.each([
  ["a reflexive trigger that counts hidden cards", "Invasion of Tarkir"],
  ["a search of several zones", "Lobotomy"],
  ["damage from a source that is yet to be revealed", "Aspiring Champion"],
])("reach holds of %s", (_, name) => {
  for (let seed = 0; seed < 20; seed++) expect(exercise(library.get(name), seed, 6).games).toBeGreaterThan(0);
});
