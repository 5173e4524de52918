import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DEFAULT_WEIGHTS, FEATURES } from "stackwise/ai";
import { expect, test } from "vitest";
import { commandLine } from "../../../test/cli.ts";
import { readWeights } from "./weights-file.ts";

test("a whole model takes nothing from the built-in one, and a change to one weight keeps the rest", async () => {
  const { home, write } = commandLine();
  const read = (weights) => {
    write("weights.json", JSON.stringify({ format: "stackwise-weights", version: 1, weights }));
    return readWeights(`${home}/weights.json`);
  };
  const whole = await read({ evaluator: { life: 0.5 }, network: null });
  expect(Object.entries(whole.evaluator).filter(([, weight]) => weight !== 0)).toEqual([["life", 0.5]]);
  const evaluator = { ...DEFAULT_WEIGHTS.evaluator, life: 0.5 };
  expect(await read({ evaluator: { life: 0.5 } })).toEqual({ ...DEFAULT_WEIGHTS, evaluator });
});

/** It only grows. See `docs/formats.md` before taking a name out of the program. */
const EVERY_NAME = fileURLToPath(new URL("golden/every-name-v1.json", import.meta.url));
const stored = JSON.parse(readFileSync(EVERY_NAME, "utf8")).weights;

test("every name that a weights file was ever given is still read", async () => {
  expect(await readWeights(EVERY_NAME)).toMatchObject(stored);
});

test.each([
  ["evaluator", FEATURES],
  ["policy", Object.keys(DEFAULT_WEIGHTS.policy)],
  ["search", Object.keys(DEFAULT_WEIGHTS.search)],
])("golden/every-name-v1.json has each name of today's %s, so that none can be dropped unnoticed", (group, names) => {
  expect(Object.keys(stored[group])).toEqual(expect.arrayContaining([...names]));
});
