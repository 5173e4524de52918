import type { Command } from "commander";
import { type Game, type Id, locating, playScript, References } from "stackwise/engine";
import { compileWithCache } from "../../cards/compiled-cache.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { describeReach } from "../../reach/describe.ts";
import { reachReport } from "../../reach/report.ts";
import { readScenarios } from "../../scenarios/scenario-file.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { report } from "../output.ts";

const UNLABELLED = new References();

/** A label such as "c9" is enough for a program, but a reader needs the card's name too. */
const withCardNames = (references: References) => ({
  nameOf(game: Game, id: Id) {
    const [name, label] = [UNLABELLED.nameOf(game, id), references.nameOf(game, id)];
    return name === label ? name : `${name} [${label}]`;
  },
});

export function define(command: Command): void {
  command
    .description("show what each instruction on the stack will act on")
    .argument("<file>", "a position, or scenarios to play to the end of their scripts; - for standard input")
    .option("--viewer <seat>", "whose knowledge to use (default: each entry's controller)", wholeNumber(0, 1))
    .action(async (file: string, options: SharedOptions & { viewer?: number }) => {
      const filed = await readScenarios(file);
      const library = await loadLibrary(options, compileWithCache);
      const reports = filed.map(({ scenario, location }) => {
        const { game, references } = locating(location, () => playScript(scenario, library));
        const names = options.json ? references : withCardNames(references);
        return { name: scenario.name, ...reachReport(game, names, options.viewer) };
      });
      const isOne = reports.length === 1;
      report(options, isOne ? reports[0] : reports, () =>
        reports.flatMap((each, index) =>
          isOne ? describeReach(each) : [`# ${each.name ?? index + 1}`, ...describeReach(each), ""],
        ),
      );
    });
}
