import { setFlagsFromString } from "node:v8";

/** Their main thread only hands out games and adds up results. */
const RUNS_OF_GAMES: readonly (string | undefined)[] = ["match", "tournament", "compare", "sprt", "worker"];

/**
 * Merely loading a command makes V8 grow the main thread's room for new objects to 32 MB, which it then keeps. The flags
 * hold for workers too, so these start with all that they need.
 */
export function sizeHeapFor(command: string | undefined): void {
  if (!RUNS_OF_GAMES.includes(command)) return;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--min-semi-space-size=8");
  // So little survives that waking other threads takes longer than the work, and they have games of their own.
  setFlagsFromString("--no-parallel-scavenge");
}
