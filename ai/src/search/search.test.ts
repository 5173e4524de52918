import { CardLibrary, gameFromPosition, Matchup, PASS, Random, Session } from "stackwise/engine";
import { describe, expect, test } from "vitest";
import { createAgent } from "../agent.ts";
import { parseAgent } from "../agent-spec.ts";
import { rankAnswers } from "../policy/index.ts";
import { DEFAULT_WEIGHTS } from "../weights.ts";
import { withPriors } from "./candidates.ts";
import { Edge } from "./edge.ts";
import { guessPools } from "./guess.ts";
import { handOddsIn } from "./hand-odds.ts";
import { withHolding, withoutHolding } from "./holding.ts";
import { HAND_SET_SEARCH } from "./parameters.ts";
import { Race } from "./race.ts";
import { search, searchWork } from "./search.ts";
import { Simulator } from "./simulation.ts";

const library = new CardLibrary();
const sessionAt = (position) => new Session(gameFromPosition({ turn: 7, ...position }, library).game);
const SCOPE = { laps: 1, carefulTurns: 1 };
const candidate = (prior, handicap = 0) => ({ answer: [], followUps: [], prior, handicap });

/** Who is still running after these rounds, half way through the budget of the first phase. */
function runningAfter(rounds) {
  const race = new Race([candidate(0.5), candidate(0.3), candidate(0.2)], HAND_SET_SEARCH);
  for (const results of rounds) race.addRound(results, 0.1);
  return race.running.map(({ index }) => index).sort();
}

describe("the race", () => {
  test("drops a candidate that comes to the same as a better one in every world", () => {
    expect(runningAfter([0.2, 0.4, 0.6, 0.8].map((luck) => [luck, luck, 1 - luck]))).toEqual([0, 2]);
  });

  test("keeps candidates that agree only in having lost so far", () => {
    expect(runningAfter(new Array(4).fill([0, 0, 0]))).toEqual([0, 1, 2]);
  });
});

test("a budget too small for every candidate goes to the policy's favourites, and the rest come last", () => {
  const hand = ["Grizzly Bears", "Centaur Courser", "Llanowar Elves", "Elvish Visionary"];
  const { session, ranked } = rankedAt("priority", { players: [{ hand, battlefield: ["3 Forest"] }, {}] });
  const visits = (sims) => {
    const candidates = withPriors(ranked, DEFAULT_WEIGHTS);
    const request = { candidates, budget: { sims }, scope: SCOPE, weights: DEFAULT_WEIGHTS, seed: 1 };
    return search(session.view(0).situation(session.decision), request).map(({ visits }) => visits > 0);
  };
  expect(visits(4)).toEqual([true, true, false, false, false]);
  expect(visits(40)).toEqual([true, true, true, true, true]);
});

describe("a probed answer", () => {
  const after = (gains) => {
    const edge = new Edge(candidate(0.2, 0.002));
    for (const gain of gains) edge.add(gain);
    return edge;
  };

  test("is adopted for a gain that repeats, and not for a lucky world", () => {
    expect(after([0.4, 0.5, 0.4]).isProven).toBe(true);
    expect(after([0.9]).isProven).toBe(false);
    expect(after([0.9, 0, 0]).isProven).toBe(false);
  });

  test("loses hope as it keeps changing nothing", () => {
    expect(after([]).hope).toBeGreaterThan(0.05);
    expect(after(new Array(20).fill(0)).hope).toBeLessThan(0.01);
  });
});

function simulationsFor(hand) {
  const me = { hand, battlefield: ["3 Forest"], library: ["20 Forest"] };
  const session = sessionAt({ players: [me, { battlefield: ["Hill Giant"], library: ["20 Mountain"] }] });
  const before = searchWork.simulations;
  createAgent(parseAgent("medium"), 1).choose(session.view(0), session.decision);
  return searchWork.simulations - before;
}

test("a land is played before spells are searched, unless one of them could show a better land", () => {
  expect(simulationsFor(["Forest", "Grizzly Bears", "Centaur Courser"])).toBe(0);
  expect(simulationsFor(["Grizzly Bears", "Centaur Courser"])).toBeGreaterThan(0);
  expect(simulationsFor(["Forest", "Elvish Visionary"])).toBeGreaterThan(0);
});

/** The first seat's ranking at its next decision of a kind, having passed until then. */
function rankedAt(kind, position) {
  const session = sessionAt(position);
  while (session.decision.kind !== kind) session.answer(PASS);
  return { session, ranked: rankAnswers(session.view(0).look(), session.decision, DEFAULT_WEIGHTS, 8) };
}

describe("holding", () => {
  const position = (step) => ({ step, players: [{ hand: ["Grizzly Bears"], battlefield: ["2 Forest"] }, {}] });
  const entriesAt = (step) => {
    const { session, ranked } = rankedAt("priority", position(step));
    return { session, entries: withHolding(withPriors(ranked, DEFAULT_WEIGHTS)) };
  };

  test("is weighed apart from a pass after which the spell is cast anyway", () => {
    const { session, entries } = entriesAt("main1");
    const situation = session.view(0).situation(session.decision);
    const simulator = new Simulator(situation, DEFAULT_WEIGHTS, SCOPE, 1, () => false);
    const [cast, pass, hold] = entries.map((entry) => simulator.run(entry, 1));
    expect(pass).toBe(cast);
    expect(hold).toBeLessThan(cast);
    expect(entriesAt("main2").entries).toHaveLength(2);
  });

  test("is reported as the pass", () => {
    const standings = [2, 0, 1].map((index, place) => ({ index, margin: -place }));
    expect(withoutHolding(standings, [{}, { defers: true }])).toMatchObject([{ index: 1 }, { index: 0, margin: -1 }]);
  });
});

test("an attack is weighed both at a planeswalker and at its controller", () => {
  const defenders = (theirs) => {
    const { ranked } = rankedAt("attack", { players: [{ battlefield: ["Hill Giant"] }, { battlefield: theirs }] });
    return new Set(ranked.flatMap(({ answer }) => answer.slice(1))).size;
  };
  expect(defenders(["Jace Beleren"])).toBe(2);
  expect(defenders([])).toBe(1);
});

test("killing one's own creature must gain more than luck could lend it", () => {
  const me = { hand: ["Lightning Bolt"], battlefield: ["Mountain", "Hill Giant"] };
  const { ranked } = rankedAt("priority", { players: [me, { battlefield: ["Grizzly Bears"] }] });
  const handicaps = withPriors(ranked, DEFAULT_WEIGHTS).map(({ handicap }) => handicap);
  expect(handicaps.at(-1)).toBeGreaterThan(0.04);
  expect(handicaps[1]).toBeLessThan(0.04);
});

test("the other side's blocks are probed only while they cannot learn of a trick from it", () => {
  const isProbed = (hand) => {
    const me = { hand, battlefield: ["Forest", "Grizzly Bears"] };
    const { session, ranked } = rankedAt("attack", { players: [me, { battlefield: ["Hill Giant"] }] });
    const situation = session.view(0).situation(session.decision);
    const simulator = new Simulator(situation, DEFAULT_WEIGHTS, SCOPE, 1, () => false);
    const attack = ranked.find(({ answer }) => answer.length > 0);
    for (let world = 0; world < 20; world++) simulator.run(attack, world);
    return [...simulator.tree.nodes.values()].some(({ sign, rivals }) => sign < 0 && rivals?.length > 0);
  };
  expect(isProbed(["Centaur Courser"])).toBe(true);
  expect(isProbed(["Giant Growth"])).toBe(false);
});

test("removal is seldom dealt to an opponent who left a creature alone", () => {
  const oddsOfBolt = (battlefield) => {
    const { game } = sessionAt({ players: [{ battlefield }, { battlefield: ["3 Mountain"] }] });
    return handOddsIn(game)(1, game.table.card(library.get("Lightning Bolt")));
  };
  expect(oddsOfBolt(["Grizzly Bears"])).toBeLessThan(0.5);
  expect(oddsOfBolt([])).toBe(1);
});

describe("a closed list", () => {
  const cards = (count, name) => new Array(count).fill(library.get(name));
  const own = [...cards(20, "Plains"), ...cards(40, "Savannah Lions")];
  const guess = (session) => {
    const situation = session.view(session.decision.seat).situation(session.decision);
    return guessPools(
      { ...situation, decks: situation.decks.map((_, seat) => (seat === situation.seat ? own : null)) },
      new Random(1),
    )[1 - situation.seat];
  };

  test("is taken to be like one's own until a colour is seen", () => {
    const other = cards(60, "Mountain");
    expect(guess(new Session(new Matchup([own, other]).deal({ seed: 1, firstPlayer: 0 })))).toEqual(own);
  });

  test("then has the colours seen, and creatures about as cheap as one's own", () => {
    const position = { players: [{ hand: ["Plains"] }, { battlefield: ["Mountain"] }] };
    const guessed = guess(new Session(gameFromPosition(position, library).game));
    const costs = guessed.filter(({ types }) => types.includes("creature")).map(({ manaCost }) => manaCost);
    expect(costs.filter((cost) => /^(\{1\})?\{R\}$/.test(cost)).length).toBeGreaterThan(0.7 * costs.length);
    expect(costs.join()).not.toMatch(/[WUBG]/);
  });
});
