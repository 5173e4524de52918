import type { Command } from "commander";
import { loadLibrary } from "../../cards/load-library.ts";
import { homePath } from "../../home.ts";
import { type SharedOptions, wholeNumber, workerCount } from "../options.ts";
import { printError, report } from "../output.ts";
import { firstSignal } from "../signals.ts";

interface Options extends SharedOptions {
  port: number;
  host: string;
  database?: string;
  workers?: number;
  maxQueue: number;
  maxGames: number;
  allowHost?: string[];
  allowOrigin?: string[];
}

export function define(command: Command): void {
  command
    .description("serve the opponent over HTTP, and a page to play on")
    .option("--port <n>", "the port; 0 for any that is free", wholeNumber(0, 65_535), 7171)
    .option("--host <address>", "any but loopback needs an API key in STACKWISE_API_KEY", "127.0.0.1")
    .option("--database <file>", "where games are stored (default: games.sqlite in the data folder)")
    .option("--workers <n>", "threads to search in (default: one a core)", workerCount)
    .option("--max-queue <n>", "searches that may wait for a thread", wholeNumber(0, 100_000), 64)
    .option("--max-games <n>", "games to store; the oldest finished ones make room", wholeNumber(1), 10_000)
    .option("--allow-host <name...>", "host names to answer to, besides loopback's")
    .option("--allow-origin <origin...>", "other sites whose pages may call the service")
    .action(async (options: Options) => {
      const [{ startServer }, library] = await Promise.all([import("../../server/server.ts"), loadLibrary(options)]);
      const stopped = firstSignal();
      const { url, close } = await startServer({
        ...options,
        library,
        database: options.database ?? homePath("games.sqlite"),
        apiKey: process.env.STACKWISE_API_KEY || undefined,
        allowedHosts: options.allowHost,
        allowedOrigins: options.allowOrigin,
        report: (error) => printError(`error: ${error instanceof Error ? error.stack : String(error)}`),
      });
      report(options, { url }, () => `Play at ${url}\nThe API is described at ${url}/docs`);
      await stopped;
      await close();
    });
}
