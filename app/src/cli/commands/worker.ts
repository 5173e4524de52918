import type { Command } from "commander";
import { counted } from "../../format.ts";
import { type ExecutorOptions, workersOption } from "../../match/options.ts";
import type { SharedOptions } from "../options.ts";
import { printError, report } from "../output.ts";
import { firstSignal } from "../signals.ts";

export function define(command: Command): void {
  command
    .description("play the games that runs with --queue hand out, until stopped")
    .requiredOption("--queue <url>", "the redis:// server")
    .addOption(workersOption())
    .action(async (options: SharedOptions & ExecutorOptions & { queue: string }) => {
      const { startWorker } = await import("../../queue/worker.ts");
      const worker = await startWorker(options.queue, options.workers, printError);
      const stopped = firstSignal();
      printError(`Ready: stackwise ${worker.build} with ${counted(worker.threads, "thread")}`);
      await stopped;
      const games = await worker.close();
      report(options, { games }, () => `Played ${counted(games, "game")}`);
    });
}
