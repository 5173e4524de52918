import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { cardSchema, compileCard, toOracle } from "stackwise/engine";
import { expect, test } from "vitest";

const file = new URL("../../../shared/cards/oracle-cards.jsonl.gz", import.meta.url);
const cards = gunzipSync(readFileSync(file))
  .toString()
  .trim()
  .split("\n")
  .flatMap((line) => compileCard(JSON.parse(line)).card ?? []);

const failing = (holds) => cards.filter((card) => !holds(card)).map((card) => card.name);

test("coverage does not fall", () => {
  expect(cards.length).toBeGreaterThan(16_000);
});

test("every supported card is plain JSON that fits the schema", () => {
  expect(failing((card) => isDeepStrictEqual(cardSchema.parse(JSON.parse(JSON.stringify(card))), card))).toEqual([]);
});

test("every supported card's generated text compiles back to its definition", () => {
  expect(failing((card) => isDeepStrictEqual(compileCard(toOracle(card)).card, card))).toEqual([]);
});
