import { expect, test } from "vitest";
import { readConfig } from "./config.ts";
import { carriedOver, judge } from "./verdicts.ts";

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

test("on another machine, a shift of every case passes, and one case that falls behind the rest fails", () => {
  const cases = (...ratios) =>
    Object.fromEntries(ratios.map((ratio, index) => [`case ${index}`, { ratio, noise: 0, work: {} }]));
  const passed = (measured) =>
    judge(measured, carriedOver({ ...config, cases: cases(1, 1, 1) }, measured)).map((verdict) => verdict.passed);
  expect(passed(cases(1.6, 1.7, 1.6))).toEqual([true, true, true]);
  expect(passed(cases(1.6, 3, 1.6))).toEqual([true, false, true]);
});
