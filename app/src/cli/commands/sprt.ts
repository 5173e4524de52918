import { basename } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_HYPOTHESES, MAX_ROUNDS, playSprt, type Sprt, type SprtResult } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { loadAgent } from "../../agents.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { bundledNames } from "../../decks/bundled.ts";
import { counted, milliseconds, percent, range } from "../../format.ts";
import { type Entrant, Entrants } from "../../match/decks.ts";
import { addExecutorOptions, type ExecutorOptions, openExecutor, skipUnplayableOption } from "../../match/options.ts";
import { readConfig } from "../../tune/config.ts";
import { folderOf, groupsOf } from "../../tune/decks.ts";
import { describeGames, describeRatio, describeScore, reportErrors, sprtNote } from "../../tune/describe.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { report } from "../output.ts";
import { withProgress } from "../progress.ts";

interface Options extends SharedOptions, ExecutorOptions {
  agent: string;
  opponent: string;
  decks?: string[];
  heldOut?: string;
  byFolder?: boolean;
  skipUnplayable?: boolean;
  closedLists?: boolean;
  elo0: number;
  elo1: number;
  alpha: number;
  beta: number;
  games?: number;
  maxGames: number;
  seed: number;
}

interface Test extends Sprt {
  decks: Entrant[][];
}

/** Much further out, no distribution of results has such a lead. */
const MOST_ELO = 200;

const between = (low: number, high: number) => (text: string) => {
  const value = Number(text.trim() || Number.NaN);
  if (value > low && value < high) return value;
  throw new InvalidArgumentError(`Expected a number between ${low} and ${high}.`);
};

async function decksOf(options: Options) {
  const config = options.heldOut === undefined ? undefined : await readConfig(options.heldOut);
  const sources = config?.heldOut ?? options.decks ?? bundledNames();
  const entrants = new Entrants(await loadLibrary(options));
  const decks = await entrants.loadAll(sources, options.skipUnplayable ?? config?.skipUnplayable);
  return groupsOf(decks, options.byFolder ?? config?.byFolder);
}

async function testOf(options: Options): Promise<Test> {
  const { elo0, elo1, alpha, beta, games, maxGames, seed, closedLists } = options;
  if (elo0 >= elo1) throw new InputError("invalid-option", `--elo0 (${elo0}) must be less than --elo1 (${elo1})`);
  return {
    agents: [await loadAgent(options.agent), await loadAgent(options.opponent)],
    decks: await decksOf(options),
    hypotheses: { elo: [elo0, elo1], alpha, beta },
    games: games ?? maxGames,
    fixedLength: games !== undefined,
    seed,
    closedLists,
  };
}

function describeFolders({ decks }: Test, { groups }: SprtResult): string[] {
  if (groups.length === 1) return [];
  return groups.flatMap(({ games, score, interval }, index) => {
    const folder = basename(folderOf(decks[index]?.[0] as Entrant));
    return games === 0 ? [] : `${folder}: ${percent(score)} (${range(interval)}) in ${counted(games, "game")}`;
  });
}

function describe(test: Test, result: SprtResult, seconds: number): string[] {
  const { agents, hypotheses, seed } = test;
  const [a, b] = agents;
  const { elo } = hypotheses;
  const verdicts = {
    H1: `H1 accepted: a lead of ${elo[1]} normalised Elo fits better than one of ${elo[0]}`,
    H0: `H0 accepted: a lead of ${elo[0]} normalised Elo fits better than one of ${elo[1]}`,
    undecided: `Undecided between leads of ${elo[0]} and ${elo[1]} normalised Elo`,
  };
  return [
    `${a.name} scores ${describeScore(result)} against ${b.name}`,
    `${verdicts[result.verdict]}; ${describeRatio(result)}`,
    "",
    ...describeFolders(test, result),
    `Pairs worth 0, ½, 1, 1½ and 2 points: ${result.pentanomial.join(", ")}`,
    `${describeGames(result)}; ${seconds.toFixed(1)} s; ${result.msPerDecision.map(milliseconds).join(" and ")} ms a decision`,
    `Seed ${seed}, signature ${result.signature}`,
  ];
}

async function sprt(options: Options): Promise<void> {
  const test = await testOf(options);
  const interrupt = new AbortController();
  // A second Ctrl-C finds no listener, and ends the process at once.
  process.once("SIGINT", () => interrupt.abort());
  const started = performance.now();
  const executor = await openExecutor(options);
  const result = await withProgress("Testing", ({ update }) =>
    playSprt(executor, { ...test, signal: interrupt.signal }, (standing) => {
      const { llr, bounds, games } = standing;
      const decided = test.fixedLength ? 0 : Math.max(...bounds.map((bound) => llr / bound));
      update(Math.min(1, Math.max(decided, games / test.games)), 1, sprtNote(standing));
    }),
  ).finally(() => executor.close());
  const seconds = (performance.now() - started) / 1000;
  reportErrors(result);
  report(options, { ...result, hypotheses: test.hypotheses, seed: test.seed, seconds }, () =>
    describe(test, result, seconds),
  );
}

export function define(command: Command): void {
  const { elo, alpha, beta } = DEFAULT_HYPOTHESES;
  const gameCount = wholeNumber(2, MAX_ROUNDS);
  command
    .description("test whether one agent is stronger than another, with as few games as that takes")
    .requiredOption("--agent <agent>", "A, the agent under test")
    .option("--opponent <agent>", "B", "greedy")
    .option("--decks <deck...>", "files, folders or bundled names (default: the bundled decks)")
    .addOption(new Option("--held-out <config>", "play the held-out decks of a tuning config").conflicts("decks"))
    .option("--by-folder", "a deck meets only the decks of its own folder")
    .addOption(skipUnplayableOption())
    .option("--closed-lists", "each agent knows only its own list")
    .option("--elo0 <n>", "A's lead under H0, in normalised Elo", between(-MOST_ELO, MOST_ELO), elo[0])
    .option("--elo1 <n>", "A's lead under H1", between(-MOST_ELO, MOST_ELO), elo[1])
    .option("--alpha <p>", "the chance of accepting H1 wrongly", between(0, 0.5), alpha)
    .option("--beta <p>", "the chance of accepting H0 wrongly", between(0, 0.5), beta)
    .option("--max-games <n>", "give up undecided after this many", gameCount, 20_000)
    .addOption(
      new Option("--games <n>", "play this many, and do not stop early").argParser(gameCount).conflicts("maxGames"),
    )
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0), 1);
  addExecutorOptions(command).action(sprt);
}
