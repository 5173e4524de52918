import { setTimeout as sleep } from "node:timers/promises";
import { PASS, playToEnd } from "stackwise/engine";
import { expect, test } from "vitest";
import { compareDecks } from "./compare.ts";
import { threadExecutor } from "./executor.ts";
import { deckOf, GREEN, LANDS, PAIRING, RANDOM, RED } from "./fixtures.ts";
import { GOLDFISH_AGENT, GOLDFISH_DECK } from "./goldfish.ts";
import { InsightReader } from "./insights.ts";
import { dealReplay, ReplayDiverged, replayOf } from "./replay.ts";
import { completeRun, playMatch, Standings } from "./run.ts";
import { playLegs } from "./schedule.ts";
import { Table } from "./table.ts";
import { playTournament } from "./tournament.ts";

const here = (hooks?) => ({ executor: threadExecutor(hooks) });
const roundsOf = (pairing, count, hooks?) => {
  const table = new Table(pairing, hooks);
  return Array.from({ length: count }, (_, round) => table.playRound(round));
};

test("the signature depends on the seed, and not on the workers or on detail", async () => {
  const match = { ...PAIRING, games: 60 };
  const { signature, wins, games } = await playMatch(match, here());
  expect([games, wins[0] + wins[1]]).toEqual([60, 60]);
  expect((await playMatch(match, { workers: 2 })).signature).toBe(signature);
  expect((await playMatch({ ...match, detailed: true }, here())).signature).toBe(signature);
  expect((await playMatch({ ...match, seed: 6 }, here())).signature).not.toBe(signature);
});

test("a round played alone is the round of the match, and a pair swaps the first player", () => {
  const games = roundsOf(PAIRING, 8).flat();
  expect(new Table(PAIRING).playRound(7)[0].hash).toBe(games[7].hash);
  expect(new Set(games.map(({ hash }) => hash)).size).toBe(8);
  expect(games.map(({ first }) => first)).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
});

test("with decks swapped an agent scores exactly half against itself, and each deck starts as often", async () => {
  const swapped = { ...PAIRING, swapDecks: true };
  expect(await playMatch({ ...swapped, games: 40 }, here())).toMatchObject({ score: 0.5, wins: [20, 20] });
  expect(roundsOf(swapped, 4).map(([{ first }]) => first)).toEqual([0, 1, 1, 0]);
});

test("closed lists hide the other deck", () => {
  const listsKnown = (closedLists) => {
    let known = [];
    const watch = (_, referee) => {
      known = referee.views[0].decks.map((deck) => deck !== null);
    };
    roundsOf({ ...PAIRING, closedLists }, 1, { watch });
    return known;
  };
  expect([listsKnown(false), listsKnown(true)]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test("an error is counted apart, has no score, and changes no other game", async () => {
  const failingThird = () => {
    let games = 0;
    const explode = (game) => {
      if (game.turn === 3) throw new Error("boom");
    };
    return { watch: (game) => ++games === 3 && game.observe(explode) };
  };
  const hashes = (hooks?) => roundsOf(PAIRING, 6, hooks).map(([{ hash }]) => hash);
  expect(hashes(failingThird()).toSpliced(2, 1)).toEqual(hashes().toSpliced(2, 1));
  const summary = await playMatch({ ...PAIRING, games: 6 }, here(failingThird()));
  expect(summary).toMatchObject({ games: 6, errors: 1, draws: 0, score: summary.wins[0] / 5 });
  expect(summary.failures).toEqual([{ game: 3, error: expect.stringContaining("boom") }]);
});

test("a player made on this thread takes the agent's seat", async () => {
  const createPlayer = (side) =>
    side === 0
      ? {
          choose: (_, decision) =>
            decision.kind === "priority"
              ? PASS
              : decision.kind === "pick"
                ? decision.options.slice(0, decision.min)
                : [0],
        }
      : undefined;
  expect((await playMatch({ ...PAIRING, games: 4 }, here({ createPlayer }))).wins).toEqual([0, 4]);
});

test("rounds come in order when batches finish out of order, and an endless leg can be left", async () => {
  const inner = threadExecutor();
  const play = async (batch, signal) => sleep(batch.from % 3 === 0 ? 15 : 0).then(() => inner.play(batch, signal));
  const seen = [];
  for await (const rounds of playLegs({ ...inner, width: 4, play }, [{ pairing: PAIRING, from: 0, count: Infinity }]))
    if (seen.push(...rounds) >= 30) break;
  expect(seen.slice(0, 30).map(({ games }) => games[0].hash)).toEqual(roundsOf(PAIRING, 30).map(([{ hash }]) => hash));
});

test("a match stops after the first pair at which its interval is narrow enough", async () => {
  const reach = ({ interval }) => (interval[1] - interval[0]) / 2;
  const stopped = await playMatch({ ...PAIRING, decks: [RED, RED], games: 5000, margin: 0.1 }, here());
  expect([stopped.games % 2, reach(stopped) <= 0.1]).toEqual([0, true]);
  expect(reach(await playMatch({ ...PAIRING, decks: [RED, RED], games: stopped.games - 2 }, here()))).toBeGreaterThan(
    0.1,
  );
});

test("in a best-of-three the loser goes first, two wins end it, and sideboards come in after game one", () => {
  const rounds = roundsOf({ ...PAIRING, decks: [RED, RED], bestOf: 3 }, 20);
  for (const games of rounds) {
    expect(games).toHaveLength(games[0].winner === games[1].winner ? 2 : 3);
    expect(games.slice(1).map(({ first }) => first)).toEqual(games.slice(0, -1).map(({ winner }) => 1 - winner));
  }
  expect(new Set(rounds.map(({ length }) => length))).toEqual(new Set([2, 3]));
  const [boarded] = roundsOf(
    { ...PAIRING, decks: [{ ...LANDS, boarded: RED.main }, LANDS], bestOf: 3, detailed: true },
    1,
  );
  expect(boarded.slice(0, 2).map(({ details }) => details.drawn[0].includes("Island"))).toEqual([true, false]);
});

test("a replay repeats its game, and says so if an answer no longer fits", () => {
  const pairing = { ...PAIRING, swapDecks: true, bestOf: 3, detailed: true };
  const record = new Table(pairing).playRound(3)[1];
  const replay = replayOf(pairing, 3, 1, record);
  const game = dealReplay(replay);
  playToEnd(game);
  expect([game.turn, game.spellsCast, game.winner]).toEqual([record.turns, record.spells, 1 - record.winner]);
  expect(() => playToEnd(dealReplay({ ...replay, moves: replay.moves.toSpliced(0, 1) }))).toThrow(ReplayDiverged);
});

test("against a goldfish, insights give the winning turns and the cards drawn", async () => {
  const deck = deckOf("goblins", { Mountain: 20, "Raging Goblin": 39, Shock: 1 });
  const pairing = {
    decks: [deck, GOLDFISH_DECK],
    agents: [RANDOM, GOLDFISH_AGENT],
    seed: 1,
    goldfish: true,
    detailed: true,
  };
  const run = { pairings: [pairing], rounds: 40 };
  const reader = new InsightReader(run);
  const { turns, wins } = (await completeRun(new Standings(run, [reader]), here())).summary();
  const [{ winningTurns, cards, onThePlay }, ...others] = reader.result().decks;
  expect([wins, others, onThePlay.games]).toEqual([[40, 0], [], 20]);
  // On the play, its nth turn is the game's (2n - 1)th.
  expect(winningTurns.reduce((sum, games, turn) => sum + 2 * turn * games, 0) - 20).toBe(turns);
  const timesDrawn = Object.fromEntries(cards.map(({ name, drawn }) => [name, drawn.games]));
  expect(timesDrawn["Raging Goblin"]).toBe(40);
  expect(timesDrawn.Shock).toBeGreaterThan(4);
  expect(timesDrawn.Shock).toBeLessThan(25);
});

test("a round robin fills the matrix both ways, and a gauntlet one row", async () => {
  const rules = { agent: RANDOM, games: 10, seed: 1 };
  const { matrix, ratings, games } = await playTournament({ ...rules, decks: [LANDS, RED, GREEN] }, here());
  expect([games, ratings.at(-1).deck, matrix[1][1]]).toEqual([30, "lands", null]);
  expect(matrix[2][0]).toMatchObject({ wins: matrix[0][2].losses, score: 1 - matrix[0][2].score });
  const gauntlet = await playTournament({ ...rules, decks: [LANDS, GREEN], gauntlet: RED }, here());
  expect(gauntlet.matrix.map((row) => row.filter(Boolean).length)).toEqual([2, 1, 1]);
  await expect(playTournament({ ...rules, decks: [RED, RED] })).rejects.toThrow(/two decks are named "red"/);
});

test("a comparison deals both versions alike, so only a real change shows", async () => {
  const compare = (changed) =>
    compareDecks({ versions: [GREEN, changed], field: [RED], agent: RANDOM, games: 40, seed: 1 }, here());
  const same = await compare({ name: "reordered", main: GREEN.main.toReversed() });
  expect(same.difference).toBe(0);
  expect(same.interval[1]).toBeGreaterThan(0);
  const worse = await compare(LANDS);
  expect(worse.difference).toBeCloseTo(worse.scores[1] - worse.scores[0]);
  expect(worse.interval[1]).toBeLessThan(0);
});
