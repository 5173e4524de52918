import { DEFAULT_WEIGHTS } from "stackwise/ai";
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
