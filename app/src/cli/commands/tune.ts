import type { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import { loadLibrary } from "../../cards/load-library.ts";
import { Entrants } from "../../match/decks.ts";
import { addExecutorOptions, type ExecutorOptions, openExecutor } from "../../match/options.ts";
import { TuningFolder } from "../../tune/checkpoint.ts";
import { readConfig } from "../../tune/config.ts";
import { describeGames, reportErrors } from "../../tune/describe.ts";
import { findingsOf, tuningReport } from "../../tune/report.ts";
import { checkWeights, identityOf, loadTuning, type Outcome, stagesOf, tunedWeights } from "../../tune/run.ts";
import { weightsFileText } from "../../weights/weights-file.ts";
import type { SharedOptions } from "../options.ts";
import { printError, report } from "../output.ts";

interface Options extends SharedOptions, ExecutorOptions {
  out: string;
}

async function tune(file: string, options: Options): Promise<void> {
  const config = await readConfig(file);
  const tuning = await loadTuning(config, new Entrants(await loadLibrary(options)));
  const folder = await TuningFolder.open(options.out, identityOf(tuning));
  const resumed = stagesOf(folder.progress).length > 0;
  if (resumed) printError(`Resuming from ${folder.path("checkpoint")}`);
  const executor = await openExecutor(options);
  let outcome: Outcome;
  try {
    const weights = await tunedWeights(executor, tuning, folder);
    await writeFileAtomic(folder.path("weights"), weightsFileText(weights));
    outcome = { ...folder.progress, check: await checkWeights(executor, tuning, weights) };
  } finally {
    await executor.close();
  }
  await writeFileAtomic(folder.path("report"), tuningReport(tuning, outcome));

  const { fit, spsa, check } = outcome;
  const stages = stagesOf(outcome);
  for (const [, endings] of stages) reportErrors(endings);
  const files = {
    weights: folder.path("weights"),
    report: folder.path("report"),
    ...(config.fit?.export && { selfPlay: folder.path("selfPlay") }),
  };
  const summary = {
    ...files,
    resumed,
    fit: fit && { ...fit.endings, heldOut: fit.heldOutEndings, curve: fit.curve, before: fit.before, after: fit.after },
    spsa: spsa && { ...spsa.endings, parameters: config.spsa?.parameters, path: spsa.path },
    check,
  };
  report(options, summary, () => [
    ...findingsOf(tuning, outcome),
    "",
    ...stages.map(([stage, endings]) => `${stage}, ${describeGames(endings)}`),
    `Wrote ${Object.values(files).join(", ")}`,
  ]);
}

export function define(command: Command): void {
  command
    .description("fit the evaluator to self-play, and tune the policy and the search")
    .argument("<config>", "a JSON file that describes the run: see docs/tuning.md")
    .option("--out <folder>", "write the weights, a report and checkpoints here; run again to resume", "tuned");
  addExecutorOptions(command).action(tune);
}
