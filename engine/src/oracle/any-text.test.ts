import fc from "fast-check";
import { expect, test } from "vitest";
import m19 from "../../catalog/m19.json" with { type: "json" };
import { compileCard, MAX_TEXT_LENGTH } from "./compile.ts";
import { rulesText } from "./describe.ts";

// Random characters stop at the first word. Scraps of real sentences get deep into the grammar and the linker.

const lines = m19.cards
  .flatMap((card) => rulesText(card).split("\n"))
  .filter(Boolean)
  .map((line) => line.split(/(?=[ ,.])/));

const scrap = fc
  .tuple(fc.constantFrom(...lines), fc.nat(12), fc.nat(30))
  .map(([words, from, length]) => words.slice(from, from + length + 1).join(""));

const cutAndJoined = fc
  .tuple(fc.constantFrom(...lines), fc.nat(30), fc.nat(4), scrap)
  .map(([words, at, cut, other]) => words.toSpliced(at % (words.length + 1), cut, other).join(""));

const repeated = fc
  .tuple(fc.constantFrom(...lines), fc.nat(30), fc.integer({ min: 1, max: 8 }))
  .map(([words, at, length]) => {
    const from = at % words.length;
    const stretch = words.slice(from, from + length).join("");
    const times = Math.floor((MAX_TEXT_LENGTH - words.join("").length) / stretch.length);
    return words.toSpliced(from, 0, stretch.repeat(times)).join("");
  });

const TEXTS = {
  "random characters": [fc.string({ unit: "binary" }), 200],
  "scraps of sentences": [fc.array(scrap).map((scraps) => scraps.join("")), 300],
  "a sentence with a scrap of another": [cutAndJoined, 600],
  "a sentence with a stretch repeated up to the limit": [repeated, 40],
};

const types = fc.constantFrom("Instant", "Creature — Ox", "Legendary Enchantment — Aura", "Enchantment — Saga");

test.each(Object.entries(TEXTS))("%s: a definition or a clause, and never a throw or a hang", (_, [texts, numRuns]) => {
  fc.assert(
    fc.property(texts, fc.string(), types, (text, name, type_line) => {
      const result = compileCard({ name, type_line, oracle_text: text, mana_cost: "{X}", power: "1", toughness: "1" });
      expect(result.supported ? result.card.name : result.clause).toEqual(expect.any(String));
    }),
    { seed: 1, numRuns },
  );
});

test("a phrase nested as deep as the length allows is refused", () => {
  const oracle_text = `Tap ${"target Ox ".repeat(MAX_TEXT_LENGTH / 10 - 1)}`;
  expect(compileCard({ name: "Deep", type_line: "Instant", oracle_text }).supported).toBe(false);
});
