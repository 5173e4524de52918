import { setFlagsFromString } from "node:v8";
import { Pool, type PoolOptions } from "stackwise/ai";

/** The engine is many small accessors, which outrun V8's usual budget for inlining. These make games a sixth faster. */
const INLINING = [
  "--max-inlined-bytecode-size=1200",
  "--max-inlined-bytecode-size-cumulative=8000",
  "--max-inlined-bytecode-size-absolute=20000",
];

/** A pool for a long run of games. V8's flags hold for the whole process, so the library leaves them to its host. */
export function poolForLongRun(options: PoolOptions): Pool {
  for (const flag of INLINING) setFlagsFromString(flag);
  return new Pool(options);
}
