import { Matchup, playChecked } from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { checkInvariants } from "./support/properties.ts";

test("every pairing of the bundled decks plays to a win with the invariants kept", async () => {
  const decks = await mainDecks(BUNDLED);
  for (const [seed, pair] of decks.flatMap((a) => decks.map((b) => [a, b])).entries()) {
    const game = new Matchup(pair).deal({ seed });
    playChecked(game, seed);
    expect(game.outcome).toBe("won");
  }
});

test("random piles of starter cards keep the invariants", () => {
  expect(checkInvariants(starterLibrary, 100)).toBeGreaterThan(1000);
});

test("a game that reaches its turn limit is capped", async () => {
  const game = new Matchup(await mainDecks(["control", "control"]), { turns: 4, actionsPerTurn: 100 }).deal({
    seed: 1,
  });
  playChecked(game, 1);
  expect(game).toMatchObject({ outcome: "capped", turn: 4 });
});
