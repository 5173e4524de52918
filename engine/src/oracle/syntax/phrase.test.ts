import { expect, test } from "vitest";
import { Grammar, Input } from "./grammar.ts";
import { list } from "./list.ts";
import { phrase, synonym } from "./phrase.ts";
import { vocabulary } from "./terminal.ts";
import { tokenize, typeset } from "./tokens.ts";

const grammar = new Grammar([
  {
    pet: [vocabulary(["cat", "owl"])],
    pets: [list("pet", "and", { min: 2 })],
    line: [
      phrase("{who:pet!} sleep(s) [soundly<depth.sound>]", { kind: "sleep" }),
      synonym("{who:pet!} doze(s)", { kind: "sleep" }),
    ],
  },
  { line: [phrase("feed a {who:pet}", { kind: "feed" })] },
]);

const read = (text) => new Input(grammar, tokenize(text)).readAll("line");
const print = (value) => grammar.print("line", value);

test.each([
  ["cat sleeps", { kind: "sleep", who: "cat" }],
  ["cat, owl, and cat sleep soundly", { kind: "sleep", who: ["cat", "owl", "cat"], depth: { sound: true } }],
  ["feed an owl", { kind: "feed", who: "owl" }],
])("%s reads and prints alike", (text, value) => {
  expect(read(text)).toEqual([value]);
  expect(typeset(print(value))).toBe(text);
});

test("a synonym reads as the phrase that prints", () => {
  expect(typeset(print(read("owl dozes")[0]))).toBe("owl sleeps");
});

test("a verb must agree with its subject, and every word must be read", () => {
  expect(read("cat sleep")).toEqual([]);
  expect(read("cat sleeps soundly again")).toEqual([]);
});

test("a value with a field that no words cover is not printed", () => {
  expect(print({ kind: "sleep", who: "cat", depth: { sound: true, long: true } })).toBeUndefined();
});
