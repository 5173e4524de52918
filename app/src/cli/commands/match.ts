import type { Command } from "commander";
import { completeRun, MAX_ROUNDS, type Pairing, Standings } from "stackwise/ai";
import { loadAgent } from "../../agents.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { loadDeck } from "../../decks/load-deck.ts";
import { describeMatch } from "../../match/describe.ts";
import { percent } from "../../match/format.ts";
import { rerunCommand } from "../../match/rerun.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { EXIT, printError, report } from "../output.ts";
import { withProgress } from "../progress.ts";

interface Options extends SharedOptions {
  games: number;
  agent: string;
  opponent?: string;
  swapDecks?: boolean;
  closedLists?: boolean;
  seed: number;
  workers?: number;
}

export function define(command: Command): void {
  command
    .description("play games between two decks, or two agents")
    .argument("<deck>", "A's deck: a file, or a bundled deck's name")
    .argument("<other-deck>", "B's deck")
    .option("--games <n>", "how many games", wholeNumber(1, MAX_ROUNDS), 100)
    .option("--agent <agent>", "A's agent", "greedy")
    .option("--opponent <agent>", "B's agent (default: the same as A's)")
    .option("--swap-decks", "the agents change decks in every second game")
    .option("--closed-lists", "each agent knows only its own list")
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0), 1)
    .option("--workers <n>", "threads (default: one for each core)", wholeNumber(1, 256))
    .action(async (first: string, second: string, options: Options) => {
      const { seed, swapDecks, closedLists, workers, games } = options;
      const library = await loadLibrary(options);
      const pairing: Pairing = {
        decks: [await loadDeck(first, library), await loadDeck(second, library)],
        agents: [await loadAgent(options.agent), await loadAgent(options.opponent ?? options.agent)],
        seed,
        swapDecks,
        closedLists,
      };
      const standings = new Standings({ pairings: [pairing], rounds: games });
      await withProgress("Playing", ({ update }) =>
        completeRun(standings, {
          workers,
          onRounds: (_, { overall }) => update(overall.rounds, games, percent(overall.score.mean)),
        }),
      );
      const summary = standings.summary();
      for (const { game, error } of summary.failures)
        printError(`error in game ${game}: ${error}\n  ${rerunCommand(command, game)}`);
      if (summary.errors > 0) process.exitCode = EXIT.failed;
      report(options, summary, () => describeMatch(summary, pairing));
    });
}
