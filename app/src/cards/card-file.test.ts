import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseCardFile } from "./card-file.ts";

async function* inPieces(content) {
  const bytes = Buffer.from(content);
  for (let start = 0; start < bytes.length; start += 7) yield bytes.subarray(start, start + 7);
}
const read = (content) => parseCardFile(inPieces(content), "f");

const zap = {
  name: "Zäp",
  mana_cost: "{R}",
  type_line: "Instant",
  oracle_text: "Draw a card.",
  legalities: { modern: "legal" },
};
const objects = [
  { ...zap, oracle_text: "A joke.", legalities: { modern: "not_legal" } },
  { ...zap, object: "card", power: null, artist: "A" },
  { name: "Elf", layout: "token", type_line: "Token Creature — Elf" },
  { name: "Zäp // Zäp", layout: "art_series", type_line: "Card // Card" },
  { name: "Maze", layout: "normal", type_line: "Dungeon" },
];
const lines = objects.map((object) => JSON.stringify(object)).join("\r\n");

test.each(
  Object.entries({
    array: JSON.stringify(objects),
    "array with a byte-order mark": `\ufeff${JSON.stringify(objects, null, 2)}\n`,
    "search result": JSON.stringify({ object: "list", data: objects }),
    lines: `\ufeff${lines}\r\n\r\n`,
    gzip: gzipSync(lines),
  }),
)("Scryfall %s keeps the real card only", async (_, content) => {
  expect(await read(content)).toEqual({ oracle: [zap], own: [], skipped: 3 });
});

test("MTGJSON's faces are joined, and its loyalty costs lose their brackets", async () => {
  const half = (faceName, side) => ({ name: "Up // Down", faceName, side, layout: "split", type: "Instant" });
  const walker = {
    name: "Ann",
    type: "Planeswalker — Ann",
    text: "[+1]: Draw a card.\n[−X]: Scry X.",
    legalities: { modern: "Banned" },
  };
  const { oracle } = await read(
    JSON.stringify({ meta: {}, data: { "Up // Down": [half("Down", "b"), half("Up", "a")], Ann: [walker] } }),
  );
  expect(oracle).toMatchObject([
    { name: "Up // Down", card_faces: [{ name: "Up" }, { name: "Down" }] },
    { oracle_text: "+1: Draw a card.\n−X: Scry X.", legalities: { modern: "banned", pauper: "not_legal" } },
  ]);
});

test("own cards are definitions or rules text", async () => {
  const rock = { name: "Rock", types: ["artifact"] };
  expect((await read(JSON.stringify(rock, null, 2))).own).toEqual([rock]);
  expect((await read("Yak {1}{G}\nCreature - Ox\nTrample\n2/1\n\n\nHill\nLand\n")).own).toMatchObject([
    {
      name: "Yak",
      mana_cost: "{1}{G}",
      type_line: "Creature — Ox",
      oracle_text: "Trample",
      power: "2",
      toughness: "1",
    },
    { name: "Hill", type_line: "Land" },
  ]);
});

test.each([
  ["f, line 6: not valid JSON", `${lines}\n{"name":`],
  ["f: not valid JSON after entry [3]", JSON.stringify(objects).slice(0, -9)],
  ["f: not valid JSON after entry [4]", JSON.stringify(objects).slice(0, -1)],
  ["f: damaged or incomplete gzip", gzipSync(lines).subarray(0, -12)],
  ["f, [0].power: expected string", JSON.stringify([{ ...zap, power: 2 }])],
  ["f, [0].tpyes: unknown field", JSON.stringify([{ name: "Rock", tpyes: ["artifact"] }])],
  ["f, line 1: expected JSON", "<html>\nBad gateway"],
  ["f: holds no playable cards", "[]"],
  ["f: holds no playable cards", ""],
])("refuses with %s", async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});
