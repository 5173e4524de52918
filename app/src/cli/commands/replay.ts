import type { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import { readReplay, replayFileText } from "../../replay/file.ts";
import { linesOf, retell } from "../../replay/retelling.ts";
import { placeOfTurn, stepThrough } from "../../replay/step.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { EXIT, report } from "../output.ts";

interface Options extends SharedOptions {
  game?: number;
  turn: number;
  step?: boolean;
  export?: string;
}

export function define(command: Command): void {
  command
    .description("tell a recorded game in words, all at once or a turn at a time")
    .argument("<file>", "a replay file, or the folder of a run's --out")
    .option("--game <n>", "which game of the folder (default: 1)", wholeNumber(1))
    .option("--turn <n>", "start at this turn, with the board as it stands", wholeNumber(0), 0)
    .option("--step", "wait after each turn (the default on a terminal)")
    .option("--no-step", "tell the whole game")
    .option("--export <file>", "save the game as a replay file that stands alone")
    .action(async (file: string, options: Options) => {
      const replay = await readReplay(file, options.game);
      if (options.export !== undefined) {
        await writeFileAtomic(options.export, replayFileText(replay));
        return report(options, { file: options.export }, () => `Saved the replay in ${options.export}`);
      }
      const { turns, fault } = replay.told ?? retell(replay);
      if (fault) process.exitCode = EXIT.failed;
      if (!options.json && (options.step ?? (process.stdin.isTTY && process.stdout.isTTY)))
        return stepThrough(turns, options.turn);
      const first = placeOfTurn(turns, options.turn);
      const log = [...(turns[first - 1]?.board ?? []), ...linesOf(turns.slice(first))];
      const seats = replay.seats.map(({ name, deck, agent }) => ({ name, deck, agent }));
      report(options, { seats, result: replay.result, fault, log }, () => log);
    });
}
