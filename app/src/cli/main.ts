#!/usr/bin/env node
import { exitWhenPipeCloses, printError } from "./output.ts";
import { loadQuick, QUICK_COMMANDS } from "./precompiled.ts";
import { tuneV8For } from "./v8-flags.ts";

/** What `stackwise` alone does: a short match that needs no download. A mirror leaves it to skill. */
const DEMONSTRATION = "match midrange midrange --agent easy --opponent greedy --games 100".split(" ");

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
