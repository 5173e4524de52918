import { InputError } from "../errors.ts";
import type { CardLibrary } from "../library/index.ts";
import { unmet } from "./expectations.ts";
import { MOST_WAYS, Performance, setUp } from "./play.ts";
import type { Setup } from "./position.ts";
import { playPuzzle, type Seating } from "./puzzle.ts";
import type { Scenario } from "./scenario-schema.ts";
import { ScriptFailure } from "./script.ts";
import { eachWay, type Way } from "./ways.ts";

export interface ScenarioResult {
  name: string;
  status: "passed" | "failed" | "unsupported";
  /** Null for a pass. */
  reason: string | null;
}

export interface RunOptions {
  seed?: number | undefined;
  /** Needed for puzzles. */
  seating?: Seating | undefined;
}

/** Why a way fails, and how far off it is. */
interface Miss {
  readonly reason: string;
  readonly distance: number;
}

function tryWay(scenario: Scenario, setup: Setup, way: Way, seating: Seating | undefined): Miss | null {
  try {
    const performance = new Performance(scenario, setup, way);
    if (seating) playPuzzle(performance, scenario.ai ?? [], seating);
    else performance.playToCheck();
    const faults = unmet(performance.game, scenario.expect ?? [], performance.references);
    return faults.length === 0 ? null : { reason: faults.join("; "), distance: faults.length };
  } catch (thrown) {
    if (thrown instanceof ScriptFailure) return { reason: thrown.message, distance: Number.MAX_VALUE };
    throw thrown;
  }
}

/** Null if some way meets every expectation, and else what is wrong with the nearest. */
function search(scenario: Scenario, setup: Setup, { seating }: RunOptions): string | null {
  const isPuzzle = Boolean(scenario.ai?.length);
  if (isPuzzle && !seating) return "a puzzle needs agents to seat";
  let nearest: Miss = { reason: "", distance: Number.POSITIVE_INFINITY };
  let tried = 0;
  for (const way of eachWay(isPuzzle || scenario.open === false ? 1 : MOST_WAYS)) {
    const miss = tryWay(scenario, setup, way, isPuzzle ? seating : undefined);
    if (miss === null) return null;
    if (miss.distance < nearest.distance) nearest = miss;
    tried++;
  }
  return tried > 1 ? `${nearest.reason} (the nearest of ${tried} ways)` : nearest.reason;
}

/** An engine error is a failed case. A fault in the scenario itself is thrown, as an `InputError`. */
export function runScenario(scenario: Scenario, library: CardLibrary, options: RunOptions = {}): ScenarioResult {
  const name = scenario.name ?? "unnamed";
  try {
    const reason = search(scenario, setUp(scenario, library, { seed: options.seed, filler: "Wastes" }), options);
    return { name, status: reason === null ? "passed" : "failed", reason };
  } catch (error) {
    if (!(error instanceof InputError))
      return {
        name,
        status: "failed",
        reason: `engine error: ${error instanceof Error ? error.message : String(error)}`,
      };
    if (error.code !== "unsupported-card" && error.code !== "unknown-card") throw error;
    return { name, status: "unsupported", reason: error.message };
  }
}
