import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { CardLibrary, loadGame, parseScenario, playScript } from "stackwise/engine";
import { expect, test } from "vitest";
import { parseDeckList } from "../app/src/decks/parse-deck.ts";

// Random bytes stop at the first check. A good file with one thing wrong gets to the last.

const library = new CardLibrary();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Each input gives a result or an `InputError`, and there are some of both. */
function expectResultOrRefusal(inputs, parse, numRuns) {
  const outcomes = new Set();
  const property = fc.property(inputs, (input) => {
    try {
      parse(input);
      outcomes.add("read");
    } catch (error) {
      if (error.name !== "InputError") throw error;
      outcomes.add("refused");
    }
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect([...outcomes].sort()).toEqual(["read", "refused"]);
}

const pathsIn = (value) =>
  Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...(part && typeof part === "object" ? pathsIn(part).map((path) => [key, ...path]) : []),
  ]);

const oddValue = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    2,
    0.5,
    5000,
    2 ** 31,
    1e21,
    "",
    "__proto__",
    "Shock",
    "999999 Forest",
    [],
    {},
  ),
  fc.nat(80),
  fc.jsonValue({ maxDepth: 2 }),
);

/** One of the documents with one value replaced or removed. */
const damaged = (documents) =>
  fc.tuple(fc.constantFrom(...documents), fc.nat(), oddValue).map(([document, pick, value]) => {
    const copy = structuredClone(document);
    const paths = pathsIn(copy);
    const path = paths[pick % paths.length];
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });

const DECKS = [
  "Deck\n4 Shock (M19) 156\n20x Mountain\n\nSideboard\nSB: 2 Cancel // notes\n",
  'Count,Name,Board\n4,"Shock",main\n2,Cancel,sideboard\n',
  '<?xml version="1.0"?>\n<Deck><Cards Quantity="4" Sideboard="false" Name="Shock"/></Deck>',
  '<cockatrice_deck><deckname>Burn</deckname><zone name="main"><card number="4" name="Shock"/></zone></cockatrice_deck>',
];

test("any deck list is read or refused", () => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(...'"<>&,;\n\t([/#-0', "<!", "&#x0;", "1e9", "<constructor/>"),
  );
  const spliced = fc
    .tuple(fc.constantFrom(...DECKS), fc.nat(120), fc.nat(8), scrap, fc.constantFrom(1, 1, 1, 2000))
    .map(([text, at, cut, more, times]) => [...text].toSpliced(at % text.length, cut, more.repeat(times)).join(""));
  expectResultOrRefusal(spliced, (text) => parseDeckList(text, library), 1000);
});

test("any position is played or refused", () => {
  const scenarios = ["position-fields", "reach", "mana-payment"].flatMap((name) =>
    read(`scenarios/${name}.jsonl`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ position, script }) => ({ position, script })),
  );
  expectResultOrRefusal(damaged(scenarios), (value) => playScript(parseScenario(value), library), 1000);
});

test("any save is opened or refused", () => {
  const saves = readdirSync(new URL("golden", import.meta.url)).map((name) => JSON.parse(read(`golden/${name}`)));
  expectResultOrRefusal(damaged(saves), loadGame, 500);
});
