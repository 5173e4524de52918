import { readFileSync } from "node:fs";
import { defineCard } from "stackwise/engine";
import { expect, test } from "vitest";
import { measureFigures } from "../../app/src/compatibility/figures.ts";
import { fullLibrary, SHARED, starterLibrary } from "../support/decks.ts";

const library = await fullLibrary();
const { all, formats, sets, decks } = await measureFigures(library, SHARED);

test("the catalog is what the compiler now makes, or else needs `npm run compatibility`", () => {
  const listed = ["m19", "classics"].flatMap((list) =>
    readFileSync(`engine/catalog/${list}.txt`, "utf8").split("\n").filter(Boolean),
  );
  expect(new Set(listed).size).toBe(starterLibrary.names().length);
  for (const name of listed) expect(defineCard(library.source(name)).card, name).toEqual(starterLibrary.get(name));
});

test("at least 22,000 cards are supported", () => {
  expect(all.supported).toBeGreaterThanOrEqual(22_000);
});

test.each([
  ["Pauper-legal cards", 0.95, formats.pauper],
  ["Core Set 2019", 1, sets.M19],
  ["Foundations", 1, sets.FDN],
  ["kernel-pauper decks", 1, decks["kernel-pauper"]],
  ["pauper decks", 0.9, decks.pauper],
  ["precon decks", 0.75, decks.precon],
  ["limited decks", 0.75, decks.limited],
  ["standard decks", 0.7, decks.standard],
  ["pioneer decks", 0.7, decks.pioneer],
  ["modern decks", 0.7, decks.modern],
])("of %s, a share of %f is supported", (_, target, { supported, total }) => {
  expect(supported / total).toBeGreaterThanOrEqual(target);
});
