import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commandLine } from "../cli.ts";
import exceptions from "./conformance-exceptions.json" with { type: "json" };

const shared = (path: string) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

test("97% of the supported conformance cases pass, counting the listed exceptions as failures", async () => {
  const { passed, failed, cases } = await commandLine().json([
    "scenario",
    shared("scenarios/conformance.jsonl"),
    "--cards",
    shared("cards/oracle-cards.jsonl.gz"),
  ]);
  const named = (status: string) => cases.filter((each) => each.status === status).map(({ name }) => name);
  const unexplained = named("failed").filter((name) => !(name in exceptions));
  expect(passed).toBeGreaterThanOrEqual(150);
  expect(passed / (passed + failed), `unexplained: ${unexplained.join(", ")}`).toBeGreaterThanOrEqual(0.97);
  expect(
    named("passed").filter((name) => name in exceptions),
    "listed, but passing",
  ).toEqual([]);
});
