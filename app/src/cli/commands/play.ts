import { type Command, Option } from "commander";
import { Pool } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { loadAgent } from "../../agents.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { loadDeck } from "../../decks/load-deck.ts";
import { STANDARD_INPUT } from "../../files.ts";
import { HostedGame } from "../../games/hosted-game.ts";
import { setupFor } from "../../games/setup.ts";
import { PLAYER, resumeGame } from "../../play/saved-game.ts";
import { playInTerminal } from "../../play/terminal.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { printError, printJson } from "../output.ts";

interface Options extends SharedOptions {
  agent?: string;
  first?: "you" | "opponent";
  seed?: number;
  resume?: string;
}

async function newGame(
  [mine = "aggro", theirs = "midrange"]: readonly string[],
  options: Options,
): Promise<HostedGame> {
  const { seed, first } = options;
  const library = await loadLibrary(options);
  const seats = [
    { deck: await loadDeck(mine, library) },
    { deck: await loadDeck(theirs, library), agent: await loadAgent(options.agent ?? "medium") },
  ];
  return new HostedGame(setupFor(seats, { seed, firstPlayer: first && (first === "you" ? PLAYER : 1 - PLAYER) }));
}

async function openGame(decks: readonly string[], options: Options): Promise<HostedGame> {
  if ([...decks, options.resume].includes(STANDARD_INPUT))
    throw new InputError("invalid", "standard input is for your moves: name a file");
  if (options.resume === undefined) return newGame(decks, options);
  if (decks.length > 0) throw new InputError("invalid", "a saved game has its decks: name none with --resume");
  const { game, diverged } = await resumeGame(options.resume, options.agent);
  if (diverged) printError("The rules have changed since this game was saved, so its last move is asked again.");
  return game;
}

export function define(command: Command): void {
  command
    .description("play against the AI in the terminal")
    .argument("[deck]", "your deck: a file or a bundled deck's name (default: aggro)")
    .argument("[their-deck]", "the opponent's deck (default: midrange)")
    .option("--agent <agent>", "the opponent (default: medium)")
    .addOption(new Option("--first <who>", "who starts (default: a coin toss)").choices(["you", "opponent"]))
    .option("--seed <n>", "the seed for the deal (default: a secret one)", wholeNumber(0))
    .addOption(new Option("--resume <file>", "go on with a saved game").conflicts(["seed", "first"]))
    .action(async (_mine, _theirs, options: Options) => {
      const game = await openGame(command.args, options);
      const output = options.json ? process.stderr : process.stdout;
      // Off this thread, so that Ctrl-C is heard during a search.
      const pool = new Pool();
      try {
        output.write("Type help for the commands.\n");
        const { view, conceded } = await playInTerminal(game, output, { pool });
        if (options.json) printJson({ result: view.result, conceded, turns: view.turn });
      } finally {
        await pool.close();
      }
    });
}
