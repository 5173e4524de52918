import { expect, test } from "vitest";
import { readConfig } from "./config.ts";
import { judge } from "./verdicts.ts";

const config = {
  ...readConfig(),
  cases: { reach: { ratio: 2, noise: 0.02, work: { copies: 10, projectionHits: 10 } } },
};
const failures = (ratio, work) =>
  judge({ reach: { ratio, work } }, config)
    .filter(({ passed }) => !passed)
    .map(({ measure }) => measure);

test("noise passes, and a slowdown of 30% fails", () => {
  expect(failures(2.1, { copies: 10, projectionHits: 10 })).toEqual([]);
  expect(failures(2.6, { copies: 10, projectionHits: 10 })).toEqual(["time"]);
});

test("doubled work, lost cache hits and a new kind of work each fail", () => {
  expect(failures(2, { copies: 20, projectionHits: 5, layerPasses: 1 })).toEqual([
    "copies",
    "projectionHits",
    "layerPasses",
  ]);
});

test("a case and a baseline that do not match both fail", () => {
  expect(judge({ other: { ratio: 1, work: {} } }, config).map(({ passed }) => passed)).toEqual([false, false]);
});
