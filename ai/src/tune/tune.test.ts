import { expect, test } from "vitest";
import { parseAgent } from "../agent-spec.ts";
import { byFeature } from "../eval/model.ts";
import { threadExecutor } from "../match/executor.ts";
import { GREEN, LANDS, RANDOM, RED } from "../match/fixtures.ts";
import { DEFAULT_WEIGHTS } from "../weights.ts";
import { fitEvaluator } from "./fit.ts";
import { logLikelihoodRatio } from "./likelihood.ts";
import { DEFAULT_HYPOTHESES, playSprt } from "./sprt.ts";
import { tuneBySpsa, withParameters } from "./spsa.ts";

const PLAYOUT = parseAgent("playout");
const SERIES = { decks: [[RED, GREEN]], seed: 1, hypotheses: DEFAULT_HYPOTHESES };

async function all(states) {
  const seen = [];
  for await (const state of states) seen.push(JSON.parse(JSON.stringify(state)));
  return seen;
}

test.each([
  [[365, 16618, 36229, 16974, 390], [0, 2], 2.25],
  [[127, 4883, 10712, 5150, 104], [-1.75, 0.25], 3.01],
  [[0, 0, 0, 0, 5550], [0, 5], 111.82],
])("the ratio for %j with bounds %j is fishtest's", (counts, elo, ratio) => {
  expect(logLikelihoodRatio(counts, elo)).toBeCloseTo(ratio, ratio > 100 ? 1 : 2);
});

test("the ratio for nothing but won pairs is the one that can be worked out by hand", () => {
  // The likeliest distributions then hold only won and lost pairs, and the lead fixes their shares.
  const lead = (5 * Math.SQRT2 * Math.LN10) / 800;
  const exact = 5550 * Math.log(1 + lead / Math.hypot(1, lead));
  expect(logLikelihoodRatio([0, 0, 0, 0, 5550], [0, 5])).toBeCloseTo(exact, 3);
});

test("an agent scores exactly half against itself, and is found no stronger", async () => {
  const result = await playSprt(threadExecutor(), { ...SERIES, agents: [RANDOM, RANDOM], games: 2000 });
  expect(result).toMatchObject({ verdict: "H0", score: 0.5, elo: 0, pentanomial: [0, 0, result.games / 2, 0, 0] });
});

test("a test stops when it has decided, unless its length is fixed", async () => {
  const sprt = { ...SERIES, agents: [PLAYOUT, RANDOM], games: 600 };
  const early = await playSprt(threadExecutor(), sprt);
  expect(early.verdict).toBe("H1");
  expect(early.games).toBeLessThan(600);
  expect(await playSprt(threadExecutor(), { ...sprt, fixedLength: true })).toMatchObject({ verdict: "H1", games: 600 });
  expect(await playSprt(threadExecutor(), { ...sprt, signal: AbortSignal.abort() })).toMatchObject({ games: 2 });
});

test("failed games are counted and named, and are no evidence", async () => {
  const broken = threadExecutor({ createPlayer: () => ({ choose: () => expect.unreachable("broken") }) });
  const result = await playSprt(broken, { ...SERIES, decks: [[LANDS]], agents: [RANDOM, RANDOM], games: 4 });
  expect(result).toMatchObject({ verdict: "undecided", games: 4, errors: 4, pentanomial: [0, 0, 0, 0, 0] });
  expect(result.failures[1]).toMatchObject({ decks: ["lands", "lands"], game: 2 });
});

test("fitting learns from nothing, and goes on exactly from a saved state", async () => {
  const start = { evaluator: byFeature(() => 0), network: null };
  const settings = { games: 200, heldOutGames: 60, units: 4, lambda: 0.7, rate: 0.01 };
  const fit = { ...settings, agent: PLAYOUT, decks: [[RED, GREEN]], heldOut: [[GREEN, RED]], seed: 1, start };
  const states = await all(fitEvaluator(threadExecutor(), fit));
  expect(states.at(-1).before.loss).toBeCloseTo(Math.LN2);
  expect(states.at(-1).after.loss).toBeLessThan(0.62);
  expect(await all(fitEvaluator(threadExecutor(), fit, states.at(-3)))).toEqual(states.slice(-2));
});

test("SPSA mends a bad parameter, and goes on exactly from a saved state", async () => {
  const parameters = ["policy.holdRemoval"];
  const start = withParameters(DEFAULT_WEIGHTS, parameters, [6]);
  const settings = { iterations: 12, pairs: 8, perturbation: 0.5, rate: 0.1 };
  const spsa = { ...settings, agent: PLAYOUT, decks: [[RED]], seed: 1, start, parameters };
  const states = await all(tuneBySpsa(threadExecutor(), spsa));
  expect(states.at(-1).path.at(-1)[0]).toBeLessThan(5);
  expect(await all(tuneBySpsa(threadExecutor(), spsa, states.at(-3)))).toEqual(states.slice(-2));
});
