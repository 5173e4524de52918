import { readFileSync } from "node:fs";
import { compileCard } from "stackwise/engine";
import { expect, test } from "vitest";
import { EXCLUSIONS } from "./exclusions.ts";
import { shapeOf } from "./figures.ts";
import { catalogPart, PAGE } from "./page.ts";

test.each(EXCLUSIONS)("$mechanic: the example is refused, and its twin is not", ({ refused, twin }) => {
  expect(compileCard(refused).supported).toBe(false);
  expect(compileCard(twin)).toMatchObject({ supported: true });
});

test("the page has today's catalog and exclusions, or else needs `npm run compatibility`", () => {
  const [start] = readFileSync(PAGE, "utf8").split("\n## Real cards");
  expect(start).toBe(catalogPart());
});

test("clauses that differ only in numbers, symbols or their ends have one shape", () => {
  expect(shapeOf("{2}{U}: Juggle 3")).toBe("{…}: Juggle N");
  expect(
    shapeOf("When ~ enters the battlefield, juggle one ball for each Elf you control, then drop all of them"),
  ).toBe("When ~ enters, juggle one ball for each Elf you control, then drop all …");
});
