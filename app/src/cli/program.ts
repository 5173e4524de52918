import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import type { Commands } from "./commands.ts";
import { EXIT, explainsItself, printError, printJson } from "./output.ts";

/** What the first word of a two-word command stands for. */
const GROUPS: Record<string, string> = {
  cards: "import, add and inspect cards",
  deck: "list and check decks",
};

function subcommand(parent: Command, word: string): Command {
  return parent.commands.find((each) => each.name() === word) ?? parent.command(word).description(GROUPS[word] ?? "");
}

async function createProgram(args: readonly string[], commands: Commands): Promise<Command> {
  const program = new Command("stackwise")
    .description(manifest.description)
    .version(manifest.version)
    .option("--json", "print one JSON document, and nothing else, on standard output")
    .option("--cards <file>", "use this card file for this run, as if imported")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()
    .hook("preAction", (root, command) => {
      for (const [name, value] of Object.entries(root.opts())) command.setOptionValue(name, value);
    });
  const all = Object.entries(commands).map(([name, load]) => ({ words: name.split(" "), load }));
  const named = all.filter(({ words }) => words.every((word, index) => args[index] === word));
  for (const { words, load } of named.length > 0 ? named : all) {
    (await load()).define(words.reduce(subcommand, program));
  }
  return program;
}

function fail(error: unknown, json: boolean): void {
  const usage = error instanceof CommanderError;
  if (usage && error.exitCode === 0) return;
  const expected = usage || explainsItself(error);
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  process.exitCode = expected ? EXIT.badInput : EXIT.failed;
  // Commander has already printed its own.
  if (!usage) printError(`error: ${expected ? message : stack}`);
  if (json)
    printJson({ error: expected && "toJSON" in error ? error : { code: expected ? error.code : "internal", message } });
}

/** Runs one command line, and sets the exit code. */
export async function run(args: readonly string[], commands: Commands): Promise<void> {
  try {
    await (await createProgram(args, commands)).parseAsync(args, { from: "user" });
  } catch (error) {
    fail(error, args.includes("--json"));
  }
}
