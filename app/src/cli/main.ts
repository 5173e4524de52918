#!/usr/bin/env node
import { exitWhenPipeCloses } from "./output.ts";
import { run } from "./program.ts";

exitWhenPipeCloses();
await run(process.argv.slice(2));
