import { CardLibrary, gameFromPosition, Matchup, Random, Session } from "stackwise/engine";
import { describe, expect, test } from "vitest";
import { createAgent } from "../agent.ts";
import { parseAgent } from "../agent-spec.ts";
import { Edge } from "./edge.ts";
import { guessPools } from "./guess.ts";
import { DEFAULT_SEARCH } from "./parameters.ts";
import { Race } from "./race.ts";
import { searchWork } from "./search.ts";

const library = new CardLibrary();
const candidate = (prior, handicap = 0) => ({ answer: [], followUps: [], prior, handicap });

/** Who is still running after these rounds, half way through the budget of the first phase. */
function runningAfter(rounds) {
  const race = new Race([candidate(0.5), candidate(0.3), candidate(0.2)], DEFAULT_SEARCH);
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
  const position = { turn: 7, players: [me, { battlefield: ["Hill Giant"], library: ["20 Mountain"] }] };
  const session = new Session(gameFromPosition(position, library).game);
  const before = searchWork.simulations;
  createAgent(parseAgent("medium"), 1).choose(session.view(0), session.decision);
  return searchWork.simulations - before;
}

test("a land is played before spells are searched, unless one of them could show a better land", () => {
  expect(simulationsFor(["Forest", "Grizzly Bears", "Centaur Courser"])).toBe(0);
  expect(simulationsFor(["Grizzly Bears", "Centaur Courser"])).toBeGreaterThan(0);
  expect(simulationsFor(["Forest", "Elvish Visionary"])).toBeGreaterThan(0);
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
