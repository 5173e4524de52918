import * as decide from "./commands/decide.ts";
import * as reach from "./commands/reach.ts";
import { run } from "./program.ts";

/** The commands that are mostly start-up. They have a bundle of their own: see `precompiled.ts`. */
export const runQuick = (args: readonly string[]): Promise<void> =>
  run(args, { decide: async () => decide, reach: async () => reach });
