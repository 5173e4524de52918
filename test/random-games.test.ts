import { Matchup, playChecked, Random } from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { randomPile } from "./support/piles.ts";

test("every pairing of the bundled decks plays to a win with the invariants kept", async () => {
  const decks = await mainDecks(BUNDLED);
  for (const [seed, pair] of decks.flatMap((a) => decks.map((b) => [a, b])).entries()) {
    const game = new Matchup(pair).deal({ seed });
    playChecked(game, seed);
    expect(game.outcome).toBe("won");
  }
});

test("random piles of starter cards keep the invariants", () => {
  const random = new Random(1);
  const names = starterLibrary.names();
  let spells = 0;
  for (let seed = 0; seed < 100; seed++) {
    const game = new Matchup([0, 1].map(() => randomPile(starterLibrary, names, random))).deal({ seed });
    playChecked(game, seed);
    spells += game.spellsCast;
  }
  expect(spells).toBeGreaterThan(1000);
});

test("a game that reaches its turn limit is capped", async () => {
  const game = new Matchup(await mainDecks(["control", "control"]), { turns: 4, actionsPerTurn: 100 }).deal({
    seed: 1,
  });
  playChecked(game, 1);
  expect(game).toMatchObject({ outcome: "capped", turn: 4 });
});
