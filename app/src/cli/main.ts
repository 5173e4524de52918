#!/usr/bin/env node
import { exitWhenPipeCloses, printError } from "./output.ts";
import { run } from "./program.ts";

/** What `stackwise` alone does: a short match that needs no download. */
const DEMONSTRATION = "match midrange tokens --agent search:sims=100 --opponent greedy --swap-decks --games 12".split(
  " ",
);

exitWhenPipeCloses();
const args = process.argv.slice(2);
if (args.length === 0)
  printError(`Playing: stackwise ${DEMONSTRATION.join(" ")}\n(stackwise --help lists the commands)\n`);
await run(args.length > 0 ? args : DEMONSTRATION);
