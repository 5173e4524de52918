import { expect, test } from "vitest";
import { validateCard } from "../card/validate.ts";
import { starterCatalog } from "./catalog.ts";
import { resolveDeck } from "./deck.ts";
import { CardLibrary } from "./library.ts";
import { nameKey } from "./names.ts";

const instant = (name, oracle_text = "Draw a card.") => ({ name, mana_cost: "{U}", type_line: "Instant", oracle_text });
const split = (a, b) => ({
  name: `${a} // ${b}`,
  layout: "split",
  type_line: "Instant // Instant",
  card_faces: [instant(a), instant(b)],
});
const GIBBERISH = "Juggle three target ferrets.";
const oracle = [
  instant("Æther Djînn's Whim"),
  split("Ebb", "Shock"),
  split("Hither", "Yon"),
  instant("Ferret Show", GIBBERISH),
];
const library = new CardLibrary({ oracle });

test.each([
  ["aether  DJINN’S whim", "Æther Djînn's Whim"],
  ["Hither", "Hither // Yon"],
  ["yon", "Hither // Yon"],
  ["Hither/Yon", "Hither // Yon"],
  ["Hither /// Yon", "Hither // Yon"],
  ["Shock", "Shock"],
])("%s finds %s", (asked, name) => {
  expect(library.lookup(asked).name).toBe(name);
});

test("a refused card says why", () => {
  expect(library.lookup("Ferret Show")).toMatchObject({
    status: "unsupported",
    clause: expect.stringContaining("ferrets"),
  });
  expect(library.lookup("Lightnig Bolt")).toMatchObject({ status: "unknown", nearest: ["Lightning Bolt"] });
  expect(library.lookup("constructor")).toMatchObject({ status: "unknown", nearest: [] });
});

test("a card stays one object under any spelling, and after the cache has turned over", () => {
  const card = library.get("Æther Djînn's Whim");
  for (let index = 0; index < 5000; index++) library.lookup(`nothing ${index}`);
  expect(library.get("aether djinn's whim")).toBe(card);
});

test("the user's card comes first, then readable Oracle text, then the catalog", () => {
  const costOfShock = (sources) => new CardLibrary(sources).get("Shock").manaCost;
  expect(costOfShock({ oracle: [instant("Shock")], own: [{ ...instant("Shock"), mana_cost: "{G}" }] })).toBe("{G}");
  expect(costOfShock({ oracle: [instant("Shock")] })).toBe("{U}");
  expect(costOfShock({ oracle: [instant("Shock", GIBBERISH)] })).toBe("{R}");
  expect(() => costOfShock({ own: [instant("Shock", GIBBERISH)] })).toThrow("not supported");
});

test("every starter card fits the schema", () => {
  const cards = starterCatalog()
    .names()
    .flatMap((name) => starterCatalog().named(nameKey(name)));
  expect(cards.length).toBeGreaterThan(100);
  for (const card of cards) expect(validateCard(card), card.name).toEqual(card);
});

const entry = (count, name, line?) => ({ count, name, line });

test("only the main deck's cards can stop a deck", () => {
  const main = [entry(2, "Shock"), entry(1, "Forest")];
  const deck = resolveDeck({ main, sideboard: [entry(1, "Ferret Show"), entry(1, "Island")] }, library);
  expect([deck.main, deck.sideboard].map((cards) => cards.map(({ name }) => name))).toEqual([
    ["Forest", "Shock", "Shock"],
    ["Island"],
  ]);
  expect(() => resolveDeck({ main: [...main, entry(1, "Ferret Show", 3)] }, library)).toThrow(
    /line 3: Ferret Show.*ferrets/,
  );
  expect(() => resolveDeck({ main: [entry(1, "Shokc Wave", 7), entry(1, "Forrest", 8)] }, library)).toThrow(
    /line 7.*cards update.*\n.*Forrest \(unknown, line 8\)/,
  );
});

test("a Commander deck is told so", () => {
  expect(() => resolveDeck({ main: [entry(99, "Forest")], sideboard: [entry(1, "Shock")] }, library)).toThrow(
    "Commander",
  );
  expect(resolveDeck({ main: [entry(100, "Forest")] }, library).main).toHaveLength(100);
});
