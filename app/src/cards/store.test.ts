import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { openStore, serializeStore } from "./store.ts";

const folder = mkdtempSync(join(tmpdir(), "stackwise-"));
afterAll(() => rmSync(folder, { recursive: true }));

const cards = [
  { name: "Hither // Yön", type_line: "Instant // Instant" },
  { name: "Rock", type_line: "Artifact" },
];
const text = serializeStore(cards).toString();

function stored(content) {
  writeFileSync(join(folder, "cards.jsonl"), content);
  return openStore(join(folder, "cards.jsonl"));
}

test("a store finds a card by any face, whether new or written by the first version", () => {
  for (const store of [stored(text), openStore(fileURLToPath(new URL("golden/store-v1.jsonl", import.meta.url)))]) {
    expect(store.named("yon")).toEqual([cards[0]]);
    expect(store.named("yonder")).toEqual([]);
    expect(store.names().sort()).toEqual(["Hither // Yön", "Rock"]);
  }
});

test.each([
  ["are damaged", ""],
  ["are damaged", text.slice(0, -100)],
  ["are damaged", text.replace("Artifact", "Creature")],
  ["version 2", text.replace('"version":1', '"version":2')],
])("a broken store is refused (%#)", (message, content) => {
  expect(() => stored(content).names()).toThrow(message);
});
