import {
  type AgentSpec,
  DEFAULT_HYPOTHESES,
  DEFAULT_WEIGHTS,
  type Endings,
  type Executor,
  type FitState,
  fitEvaluator,
  parseAgent,
  playSprt,
  type SprtResult,
  type SpsaState,
  settledValues,
  tuneBySpsa,
  type Weights,
  withParameters,
} from "stackwise/ai";
import { withProgress } from "../cli/progress.ts";
import { whole } from "../format.ts";
import { buildName } from "../installation.ts";
import type { Entrant, Entrants } from "../match/decks.ts";
import { readWeights } from "../weights/weights-file.ts";
import type { TuningFolder } from "./checkpoint.ts";
import type { Config } from "./config.ts";
import { splitDecks } from "./decks.ts";
import { sprtNote } from "./describe.ts";
import { selfPlayRecorder } from "./export.ts";

/** A config, with all that it names loaded. */
export interface Tuning {
  config: Config;
  decks: Entrant[][];
  heldOut: Entrant[][];
  start: Weights;
  agents: Record<"fit" | "spsa" | "check", AgentSpec>;
}

export interface Outcome {
  fit?: FitState | undefined;
  spsa?: SpsaState | undefined;
  /** The tuned weights against the starting ones, on the held-out decks. */
  check?: SprtResult | undefined;
}

/** Only a search uses the evaluator. */
const CHECKS_A_FIT = "search:sims=50";

export async function loadTuning(config: Config, entrants: Entrants): Promise<Tuning> {
  const { fit, spsa, check } = config;
  const checker = check.agent ?? (spsa && !fit ? spsa.agent : CHECKS_A_FIT);
  return {
    config,
    agents: {
      fit: parseAgent(fit?.agent ?? checker),
      spsa: parseAgent(spsa?.agent ?? checker),
      check: parseAgent(checker),
    },
    start: config.start === undefined ? DEFAULT_WEIGHTS : await readWeights(config.start),
    ...(await splitDecks(config, entrants)),
  };
}

/** All that a checkpoint depends on. */
export function identityOf({ config: { seed, fit, spsa }, decks, heldOut, start }: Tuning): unknown {
  const cards = [decks, heldOut].map((groups) => groups.map((group) => group.map(({ main }) => main)));
  return [buildName(), seed, fit, spsa, start, cards];
}

async function fitted(executor: Executor, tuning: Tuning, folder: TuningFolder): Promise<Weights> {
  const { config, start, agents, decks, heldOut } = tuning;
  if (!config.fit) return start;
  const fit = { ...config.fit, agent: { ...agents.fit, weights: start }, decks, heldOut, start, seed: config.seed };
  const lines: string[] = [];
  const recorder = fit.export ? selfPlayRecorder((line) => lines.push(line)) : undefined;
  await withProgress("Fitting", async ({ update }) => {
    for await (const state of fitEvaluator(executor, fit, folder.progress.fit, recorder)) {
      await folder.save({ fit: state }, lines.splice(0).join(""));
      const { games } = state.endings;
      update(games, fit.games, `${whole(games)} games, held-out loss ${state.after.loss.toFixed(4)}`);
    }
  });
  return { ...start, ...folder.progress.fit?.fitted };
}

/** Fits the evaluator and then runs SPSA, each from where the folder's checkpoint left it. */
export async function tunedWeights(executor: Executor, tuning: Tuning, folder: TuningFolder): Promise<Weights> {
  const { config, agents, decks } = tuning;
  const start = await fitted(executor, tuning, folder);
  if (!config.spsa) return start;
  const spsa = { ...config.spsa, agent: agents.spsa, decks, start, seed: config.seed };
  await withProgress("SPSA", async ({ update }) => {
    for await (const state of tuneBySpsa(executor, spsa, folder.progress.spsa)) {
      await folder.save({ spsa: state });
      update(state.path.length - 1, spsa.iterations, `${whole(state.endings.games)} games`);
    }
  });
  return withParameters(start, spsa.parameters, settledValues(folder.progress.spsa as SpsaState));
}

export async function checkWeights(executor: Executor, tuning: Tuning, weights: Weights) {
  const { config, heldOut, start } = tuning;
  const { games } = config.check;
  if (games === 0) return undefined;
  const playing = (weights: Weights) => ({ ...tuning.agents.check, weights });
  const test = { decks: heldOut, seed: config.seed, hypotheses: DEFAULT_HYPOTHESES, games };
  return withProgress("Checking", ({ update }) =>
    playSprt(executor, { ...test, agents: [playing(weights), playing(start)] }, (result) =>
      update(result.games, games, sprtNote(result)),
    ),
  );
}

/** The games of each stage that ran. */
export function stagesOf({ fit, spsa, check }: Outcome): [stage: string, endings: Endings][] {
  const stages = {
    "Self-play": fit?.endings,
    "Held-out self-play": fit?.heldOutEndings,
    SPSA: spsa?.endings,
    Check: check,
  };
  return Object.entries(stages).filter((entry): entry is [string, Endings] => entry[1] !== undefined);
}
