import { Random } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";
import type { Evaluator } from "../eval/model.ts";
import type { Executor } from "../match/executor.ts";
import { type Calibration, calibrate } from "./calibration.ts";
import { type DeckGroups, type Endings, noEndings } from "./deals.ts";
import { Learner, type LearnerState, newLearner } from "./learner.ts";
import { GAMES_PER_PAIRING, type Recorder, selfPlay } from "./self-play.ts";

export interface Fit {
  /** Plays both sides. */
  agent: AgentSpec;
  decks: DeckGroups;
  heldOut: DeckGroups;
  seed: number;
  start: Evaluator;
  games: number;
  heldOutGames: number;
  /** In the network; 0 for a plain logistic model. */
  units: number;
  lambda: number;
  rate: number;
}

export interface FitState {
  endings: Endings;
  heldOutEndings: Endings;
  learner: LearnerState;
  fitted: Evaluator;
  /** Log losses after so many games: `training` is on the latest games, before the model has learnt from them. */
  curve: { games: number; training: number; heldOut: number }[];
  /** On the held-out decks. */
  before: Calibration;
  after: Calibration;
}

const MOST_PAIRINGS_PER_LESSON = 50;
const LEAST_LESSONS = 10;

/** Learns from a stream of self-play, and yields after each lesson. From any state that it yielded, it goes on exactly as it would have. */
export async function* fitEvaluator(
  executor: Executor,
  fit: Fit,
  resumed?: FitState,
  recorder?: Recorder,
): AsyncGenerator<FitState> {
  const { agent, seed, games, start } = fit;
  const endings = structuredClone(resumed?.endings) ?? noEndings();
  if (endings.games >= games) return;
  const play = (decks: DeckGroups, from: number, count: number, counts: Endings, recorder?: Recorder) =>
    selfPlay(executor, { decks, agents: [agent, agent], seed }, { from, count }, counts, recorder);
  const heldOutEndings = noEndings();
  const heldOut = await play(fit.heldOut, 0, fit.heldOutGames, heldOutEndings);
  const before = calibrate(start, heldOut);
  const pairings = Math.min(MOST_PAIRINGS_PER_LESSON, Math.ceil(games / GAMES_PER_PAIRING / LEAST_LESSONS));
  let learner = resumed && new Learner(resumed.learner);
  let { curve = [], fitted = start } = resumed ?? {};
  while (endings.games < games) {
    const from = endings.games;
    const lesson = await play(fit.decks, from, Math.min(pairings * GAMES_PER_PAIRING, games - from), endings, recorder);
    const random = new Random(seed, ~from);
    const training = calibrate(fitted, lesson).loss;
    learner ??= new Learner(newLearner(start, fit.units, lesson, random));
    learner.learn(lesson, fit.lambda, fit.rate * (1 - from / games), random);
    fitted = learner.evaluator;
    const after = calibrate(fitted, heldOut);
    curve = [...curve, { games: endings.games, training, heldOut: after.loss }];
    yield { endings: structuredClone(endings), heldOutEndings, learner: learner.state, fitted, curve, before, after };
  }
}
