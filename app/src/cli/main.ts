#!/usr/bin/env node
import { exitWhenPipeCloses } from "./output.ts";
import { run } from "./program.ts";

/** What `stackwise` alone does: a short match that needs no download. */
const DEMONSTRATION = "match midrange tokens --agent search:sims=100 --opponent greedy --swap-decks --games 12".split(
  " ",
);

exitWhenPipeCloses();
const args = process.argv.slice(2);
await run(args.length > 0 ? args : DEMONSTRATION);
