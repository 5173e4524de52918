import { setFlagsFromString } from "node:v8";

/** Their main thread only hands out games and adds up results. */
const RUNS_OF_GAMES: readonly (string | undefined)[] = ["match", "tournament", "compare", "sprt", "worker"];

const FLAGS = [
  // Merely loading a command would grow the main thread's room for new objects to 32 MB. Workers start with enough.
  "--semi-space-growth-factor=1",
  "--min-semi-space-size=8",
  // So little survives that waking other threads takes longer than the work, and they have games of their own.
  "--no-parallel-scavenge",
  // Twice the usual budgets make games a tenth faster. More than that costs as much in compiling as it gains.
  "--max-inlined-bytecode-size=900",
  "--max-inlined-bytecode-size-cumulative=2000",
];

/** Flags hold for the whole process, so the library leaves them to its host. To be called before the command loads. */
export function tuneV8For(command: string | undefined): void {
  if (RUNS_OF_GAMES.includes(command)) for (const flag of FLAGS) setFlagsFromString(flag);
}
