import { type Command, InvalidArgumentError, Option } from "commander";
import { type Executor, type FieldRules, MAX_ROUNDS, Pool, poolExecutor, type Run } from "stackwise/ai";
import { type CardLibrary, InputError } from "stackwise/engine";
import { loadAgentOrBot } from "../agents.ts";
import { type SharedOptions, wholeNumber, workerCount } from "../cli/options.ts";
import { printError } from "../cli/output.ts";
import type { Entrant, Entrants } from "./decks.ts";
import { readPlans } from "./plans.ts";

const DEFAULT_GAMES = 100;

export interface ExecutorOptions {
  workers?: number;
  queue?: string;
}

export const workersOption = () =>
  new Option("--workers <n>", "threads (default: one for each core)").argParser(workerCount);

/** For any command that plays many games. */
export function addExecutorOptions(command: Command): Command {
  return command
    .addOption(workersOption())
    .option("--queue <url>", "hand the games to `stackwise worker` processes through this redis:// server");
}

/** The caller closes it. */
export async function openExecutor({ workers, queue }: ExecutorOptions): Promise<Executor> {
  if (queue === undefined) return poolExecutor(new Pool({ workers }));
  const { queueExecutor } = await import("../queue/executor.ts");
  return queueExecutor(queue, printError);
}

export interface RunCommandOptions extends SharedOptions, ExecutorOptions {
  games?: number;
  agent: string;
  seed: number;
  bestOf?: 1 | 3;
  plans?: string;
  closedLists?: boolean;
  skipUnplayable?: boolean;
  out?: string;
  report?: string;
  game?: number;
  log?: boolean;
  botTimeoutMs: number;
}

/** As `openExecutor`, but a run with a bot in it is played here. */
export async function executorFor({ pairings }: Run, options: RunCommandOptions): Promise<Executor> {
  if (!pairings.some(({ agents }) => agents.some(({ kind }) => kind === "bot"))) return openExecutor(options);
  if (options.queue !== undefined) throw new InputError("invalid-option", "a bot cannot play through --queue");
  const { botExecutor } = await import("../bots/executor.ts");
  return botExecutor(options.botTimeoutMs);
}

function bestOf(text: string): 1 | 3 {
  if (text === "1" || text === "3") return Number(text) as 1 | 3;
  throw new InvalidArgumentError("Expected 1 or 3.");
}

export const skipUnplayableOption = () =>
  new Option("--skip-unplayable", "leave out the decks that cannot be read or played, and name them");

/** What `match`, `tournament` and `compare` share. */
export function addRunOptions(command: Command): Command {
  command
    .option(
      "--games <n>",
      `games, or best-of-threes, for each pairing (default: ${DEFAULT_GAMES}, or 1 with --log)`,
      wholeNumber(1, MAX_ROUNDS),
    )
    .option(
      "--agent <agent>",
      "who plays: random, greedy, easy … expert, search:sims=N, search:ms=N, exec:COMMAND",
      "greedy",
    )
    .option("--bot-timeout-ms <n>", "how long a bot may take over one decision", wholeNumber(1, 3_600_000), 10_000)
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0), 1)
    .option("--closed-lists", "each agent knows only its own list")
    .option("--best-of <n>", "1 or 3 games to a match", bestOf)
    .option("--plans <file>", "sideboard plans for --best-of 3")
    .option("--out <folder>", "write results, replays and a report here; run again to resume")
    .option("--report <file>", "write an HTML report")
    .option("--log", "tell each game in words")
    .addOption(
      new Option("--game <n>", "play only this game of the run").argParser(wholeNumber(1)).conflicts(["out", "report"]),
    );
  return addExecutorOptions(command);
}

/** To be called once every deck is loaded, as the plans name them. */
export async function rulesFrom(
  options: RunCommandOptions,
  entrants: Entrants,
  library: CardLibrary,
): Promise<FieldRules<Entrant>> {
  const { seed, bestOf, closedLists, out, report, log, game } = options;
  if (options.plans !== undefined && bestOf !== 3) throw new InputError("invalid-option", "--plans needs --best-of 3");
  const plans = options.plans === undefined ? undefined : await readPlans(options.plans, entrants.all, library);
  for (const warning of plans?.warnings ?? []) printError(`warning: ${warning}`);
  return {
    agent: await loadAgentOrBot(options.agent),
    games: options.games ?? (log && game === undefined ? 1 : DEFAULT_GAMES),
    seed,
    bestOf: bestOf === 3 ? 3 : undefined,
    closedLists,
    detailed: out !== undefined || report !== undefined || log,
    sideboard: plans?.sideboard,
  };
}
