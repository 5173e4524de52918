import { expect, test } from "vitest";
import * as z from "zod";
import { InputError, locating, parseInput, parseJson } from "./errors.ts";

const zone = z.strictObject({ cards: z.array(z.union([z.string(), z.strictObject({ card: z.string() })])) });

test("a fault inside a union names the field of the branch that was meant", () => {
  expect(parseInput(zone, { cards: ["a", { card: "b" }] })).toEqual({ cards: ["a", { card: "b" }] });
  expect(() => parseInput(zone, { cards: ["a", { crad: "b" }] })).toThrow("cards[1].crad: unknown field");
  expect(() => parseInput(zone, { cards: [{ card: 1 }] })).toThrow("cards[0].card: expected string");
  expect(() => parseInput(zone, { cards: [1] })).toThrow("cards[0]: expected string, or object");
});

test("an error gains the file, line and field around it", () => {
  const read = () => locating({ file: "a.json", line: 3, path: "players[0]" }, () => parseInput(zone, {}));
  expect(read).toThrow("a.json, line 3, players[0].cards: expected array");
  expect(read).toThrow(InputError);
});

test("broken or endlessly nested JSON is bad input", () => {
  expect(() => parseJson("{")).toThrow(InputError);
  expect(() => parseInput(zone, parseJson("[".repeat(50_000) + "]".repeat(50_000)))).toThrow("levels deep");
});
