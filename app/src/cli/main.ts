#!/usr/bin/env node
import { exitWhenPipeCloses, printError } from "./output.ts";
import { loadQuick, QUICK_COMMANDS } from "./precompiled.ts";
import { tuneV8For } from "./v8-flags.ts";

/** What `stackwise` alone does: a short match that needs no download. */
const DEMONSTRATION = "match midrange tokens --agent search:sims=100 --opponent greedy --swap-decks --games 12".split(
  " ",
);

async function run(args: readonly string[]): Promise<void> {
  if (QUICK_COMMANDS.includes(args[0])) return loadQuick().runQuick(args);
  tuneV8For(args[0]);
  const [program, { COMMANDS }] = await Promise.all([import("./program.ts"), import("./commands.ts")]);
  return program.run(args, COMMANDS);
}

exitWhenPipeCloses();
const args = process.argv.slice(2);
if (args.length > 0) await run(args);
else {
  printError(`A short match of the search AI against the greedy one:\n  stackwise ${DEMONSTRATION.join(" ")}\n`);
  await run(DEMONSTRATION);
  const start = process.env.npm_lifecycle_event === "start" ? "npm start --" : "stackwise";
  printError(`\nTo play it yourself: ${start} serve\nFor every command:   ${start} --help`);
}
