import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CardLibrary, runScenario } from "stackwise/engine";
import { describe, expect, test } from "vitest";
import { readScenarios } from "../app/src/scenarios/scenario-file.ts";

const folder = fileURLToPath(new URL("scenarios/", import.meta.url));
const library = new CardLibrary();

for (const file of readdirSync(folder).filter((name) => name.endsWith(".jsonl"))) {
  const scenarios = await readScenarios(folder + file);
  describe(file, () => {
    for (const { scenario } of scenarios) {
      test(scenario.name, () => {
        const { status, reason } = runScenario(scenario, library);
        expect(status, reason).toBe("passed");
      });
    }
  });
}
