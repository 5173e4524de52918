import { readdirSync, readFileSync } from "node:fs";
import { countCards } from "stackwise/engine";
import { expect, test } from "vitest";
import { readCardFile } from "../../app/src/cards/card-file.ts";
import { loadLibrary } from "../../app/src/cards/load-library.ts";
import { readDeckList } from "../../app/src/decks/load-deck.ts";

const library = await loadLibrary({ cards: "../shared/cards/oracle-cards.jsonl.gz" });

/** Main deck, sideboard and commanders. */
const SIZES = {
  "apprentice-importer-test.dec": [60, 15, 0],
  "arena-about.txt": [60, 0, 0],
  "arena-importer-test.mtga": [11, 4, 0],
  "arena-plain-artifacts.txt": [60, 15, 0],
  "arena-plain-ponza.txt": [60, 15, 0],
  "arena-setcodes-monolith.txt": [61, 5, 0],
  "arena-setcodes-zoo.txt": [60, 15, 0],
  "cockatrice-importer-test.cod": [19, 3, 0],
  "forge-commander.dck": [99, 0, 1],
  "forge-draft.dck": [40, 0, 0],
  "forge-legacy.dck": [60, 15, 0],
  "forge-modern.dck": [60, 15, 0],
  "fragments/archidekt.txt": [1, 0, 1],
  "fragments/arena-about-companion.txt": [25, 3, 0],
  "fragments/moxfield.csv": [5, 0, 0],
  "fragments/moxfield.txt": [39, 0, 1],
  "fragments/tappedout-4x.txt": [3, 0, 0],
  "handwritten-names-only.txt": [100, 0, 0],
  "handwritten-typos.txt": [100, 0, 0],
  "magarena-2012elves.dec": [60, 0, 0],
  "magarena-2012jund.dec": [60, 0, 0],
  "mtgo-caw-gates.dek": [60, 15, 0],
  "mtgo-elves.dek": [60, 15, 0],
  "mtgo-goldfish-1.txt": [60, 15, 0],
  "mtgo-goldfish-2.txt": [60, 15, 0],
  "mtgo-goldfish-3.txt": [61, 15, 0],
  "mtgo-importer-test.dek": [5, 3, 0],
  "mtgwtf-commander.txt": [99, 0, 1],
  "octgn-importer-test.o8d": [1, 2, 0],
  "workstation-importer-test.mwDeck": [60, 15, 0],
  "xmage-commander.dck": [99, 1, 0],
  "xmage-importer-test.dck": [4, 4, 0],
  "xmage-standard.dck": [60, 15, 0],
};

test.each(Object.entries(SIZES))("%s", async (file, sizes) => {
  const { main, sideboard, commanders } = await readDeckList(`../shared/deck-formats/${file}`, library);
  expect([main, sideboard, commanders].map(countCards)).toEqual(sizes);
});

test("every real deck list's sideboard begins at its blank line", async () => {
  const files = readdirSync("../shared/decks", { recursive: true }).filter((file) => file.endsWith(".txt"));
  expect(files.length).toBeGreaterThan(500);
  for (const file of files.map((name) => `../shared/decks/${name}`)) {
    const [main, sideboard = ""] = readFileSync(file, "utf8")
      .split("\n\n")
      .map((part) => part.trim());
    const list = await readDeckList(file, library);
    const written = (entries) => entries.map(({ count, name }) => `${count} ${name}`).join("\n");
    expect([written(list.main), written(list.sideboard)], file).toEqual([main, sideboard]);
  }
});

test.each([
  ["scryfall-cards.json", 40],
  ["mtgjson-AtomicCards.json", 73],
])("%s is read", async (file, atLeast) => {
  const { oracle } = await readCardFile(`../shared/cards/samples/${file}`);
  expect(oracle.length).toBeGreaterThanOrEqual(atLeast);
  expect(oracle.filter(({ name }) => !library.source(name))).toEqual([]);
});
