import type { Command } from "commander";
import { InputError, locating, runScenario, type ScenarioResult } from "stackwise/engine";
import { loadAgent } from "../../agents.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { counted } from "../../format.ts";
import { type FiledScenario, readScenarios } from "../../scenarios/scenario-file.ts";
import { puzzleSeating } from "../../scenarios/seating.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { EXIT, report } from "../output.ts";

interface Options extends SharedOptions {
  agent: string;
  grep?: string;
  seed: number;
  verbose?: boolean;
}

/** A long list of unsupported cases would bury the failures. */
const MOST_UNSUPPORTED_LISTED = 20;

const nameOf = ({ scenario, location: { file, line, path } }: FiledScenario) =>
  scenario.name ?? `${file}${line ? `:${line}` : (path ?? "")}`;

function summarize(cases: ScenarioResult[]) {
  const count = (status: ScenarioResult["status"]) => cases.filter((each) => each.status === status).length;
  return {
    total: cases.length,
    passed: count("passed"),
    failed: count("failed"),
    unsupported: count("unsupported"),
    cases,
  };
}

function describe({ total, passed, failed, unsupported, cases }: ReturnType<typeof summarize>, verbose = false) {
  const listsUnsupported = verbose || unsupported <= MOST_UNSUPPORTED_LISTED;
  const listed = cases.filter(
    ({ status }) => verbose || status === "failed" || (status === "unsupported" && listsUnsupported),
  );
  return [
    ...listed.map(({ name, status, reason }) => `${status}: ${name}${reason ? `\n  ${reason}` : ""}`),
    `${counted(total, "scenario")}: ${passed} passed, ${failed} failed, ${unsupported} unsupported${listsUnsupported ? "" : " (--verbose lists them)"}`,
  ];
}

export function define(command: Command): void {
  command
    .description("play scenarios, and check what they expect")
    .argument("<file...>", "a JSON object, an array or JSON Lines; - for standard input")
    .option("--grep <text>", "only scenarios whose name contains this, in any letter case")
    .option("--agent <agent>", "the agent that solves puzzles", "hard")
    .option("--seed <n>", "the seed for shuffles and agents", wholeNumber(0), 1)
    .option("--verbose", "list every scenario")
    .action(async (files: string[], options: Options) => {
      const all: FiledScenario[] = [];
      for (const file of files) for (const filed of await readScenarios(file)) all.push(filed);
      const chosen = all.filter((filed) =>
        nameOf(filed)
          .toLowerCase()
          .includes(options.grep?.toLowerCase() ?? ""),
      );
      if (chosen.length === 0) throw new InputError("no-match", `no scenario's name contains "${options.grep}"`);
      const run = { seed: options.seed, seating: puzzleSeating(await loadAgent(options.agent), options.seed) };
      const library = await loadLibrary(options);
      const cases = chosen.map((filed) =>
        locating(filed.location, () => runScenario({ ...filed.scenario, name: nameOf(filed) }, library, run)),
      );
      const summary = summarize(cases);
      if (summary.failed > 0) process.exitCode = EXIT.failed;
      report(options, summary, () => describe(summary, options.verbose));
    });
}
