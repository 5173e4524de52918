import type { Command } from "commander";
import {
  completeRun,
  gameNumber,
  InsightReader,
  type Insights,
  type Pairing,
  placeOf,
  playLegs,
  type RoundReader,
  type Run,
  type RunRound,
  type RunSummary,
  replayOf,
  Standings,
} from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { EXIT, print, printError, report } from "../cli/output.ts";
import { withProgress } from "../cli/progress.ts";
import { counted, percent, whole } from "../format.ts";
import { linesOf, retell } from "../replay/retelling.ts";
import type { Findings } from "../report/report.ts";
import { describeMatch, describeRun } from "./describe.ts";
import { executorFor, type RunCommandOptions } from "./options.ts";
import { rerunCommand } from "./rerun.ts";

/** A command's own part in a run. */
export interface Contest {
  run: Run;
  readers?: RoundReader[];
  /** `insights` are there if the pairings are detailed. */
  conclude(standings: Standings, insights: Insights): { findings: Findings; lines: string[] };
}

type Write = (line: string) => void;

function tell(run: Run, played: RunRound, write: Write): void {
  for (const [part, record] of played.games.entries()) {
    write(`Game ${gameNumber(run, played, part)}`);
    const replay = replayOf(run.pairings[played.pairing] as Pairing, played.round, part, record);
    for (const line of linesOf(retell(replay).turns)) write(line);
    write("");
  }
}

/** In a best-of-three, the whole match that holds the game. */
async function playAlone(run: Run, game: number, options: RunCommandOptions, write?: Write) {
  const place = placeOf(run, game);
  const pairing = run.pairings[place.pairing];
  if (!pairing) {
    const last = gameNumber(run, { pairing: run.pairings.length, round: 0 }) - 1;
    throw new InputError("invalid-option", `--game ${game}: the last game of this run is ${last}`);
  }
  const standings = new Standings(run);
  const started = performance.now();
  const executor = await executorFor(run, { ...options, workers: 1 });
  try {
    for await (const [played] of playLegs(executor, [{ pairing, from: place.round, count: 1 }])) {
      const round = { ...place, games: played?.games ?? [] };
      standings.seconds = (performance.now() - started) / 1000;
      standings.add(round);
      if (write) tell(run, round, write);
    }
  } finally {
    await executor.close();
  }
  const summary = standings.summary();
  return { summary, lines: [...describeMatch(summary, pairing), ...describeRun(summary, options.seed)] };
}

async function playRest(standings: Standings, options: RunCommandOptions, keep: (rounds: RunRound[]) => void) {
  const { run, overall } = standings;
  const total = run.rounds * run.pairings.length;
  const executor = await executorFor(run, options);
  const play = (update?: (done: number, total: number, note: string) => void) =>
    completeRun(standings, {
      executor,
      onRounds(rounds) {
        keep(rounds);
        const score = run.pairings.length === 1 ? `, A scores ${percent(overall.score.mean)}` : "";
        update?.(overall.rounds, total, `${whole(overall.rounds)} of ${whole(total)}${score}`);
      },
    });
  try {
    await (options.log ? play() : withProgress("Playing", ({ update }) => play(update)));
  } finally {
    await executor.close();
  }
}

async function playAll({ run, readers = [], conclude }: Contest, options: RunCommandOptions, write?: Write) {
  const insightReader = new InsightReader(run);
  const standings = new Standings(run, run.pairings[0]?.detailed ? [...readers, insightReader] : readers);
  const writes = options.out !== undefined || options.report !== undefined;
  const outputs = writes ? await (await import("../results/outputs.ts")).openOutputs(options, standings) : undefined;
  const resumed = standings.summary().games;
  if (resumed > 0) printError(`Resuming after ${counted(resumed, "game")} in ${options.out}`);
  await playRest(standings, options, (rounds) => {
    outputs?.append(rounds);
    if (write) for (const round of rounds) tell(run, round, write);
  });
  const insights = insightReader.result();
  const { findings, lines } = conclude(standings, insights);
  const summary = { ...standings.summary(), ...findings, ...(resumed > 0 && { resumed }) };
  const written = (await outputs?.finish({ ...summary, seed: options.seed, insights })) ?? [];
  return { summary, lines: [...lines, ...describeRun(summary, options.seed), ...written] };
}

function reportFailures({ failures, errors }: RunSummary, rerun: (game: number) => string) {
  const listed = failures.map((failure) => ({ ...failure, command: rerun(failure.game) }));
  for (const { game, error, command } of listed)
    printError(`error in game ${game}: ${error}\nTo replay it: ${command}`);
  if (errors > listed.length) printError(`and ${counted(errors - listed.length, "more error")}`);
  if (errors > 0) process.exitCode = EXIT.failed;
  return listed;
}

/** Plays a command's run as its options say, and prints the result. */
export async function conduct(command: Command, contest: Contest): Promise<void> {
  const options = command.opts<RunCommandOptions>();
  const log: string[] = [];
  const write = options.log ? (options.json ? (line: string) => log.push(line) : print) : undefined;
  const { summary, lines } =
    options.game === undefined
      ? await playAll(contest, options, write)
      : await playAlone(contest.run, options.game, options, write);
  const failures = reportFailures(summary, (game) => rerunCommand(command, contest.run.rounds, game));
  report(options, { ...summary, failures, seed: options.seed, ...(options.log && { log }) }, () => lines);
}
