import { Matchup, playChecked } from "stackwise/engine";
import { expect, test } from "vitest";
import { deckFiles, fullLibrary, mainDecks } from "../support/decks.ts";
import { checkInvariants, checkNamedMoves, checkSampledWorlds, checkSaves } from "../support/properties.ts";

const library = await fullLibrary();

test("the Burn, Rally and M19 lists compile from their text and keep the invariants", async () => {
  const decks = await mainDecks(
    [...deckFiles("kernel-pauper", /mono-red-(burn|rally)/), ...deckFiles("precon", /^pw-m19/)],
    library,
  );
  expect(decks).toHaveLength(7);
  for (let seed = 0; seed < 3 * 49; seed++) {
    const game = new Matchup([decks[seed % 7], decks[Math.floor(seed / 7) % 7]]).deal({ seed });
    playChecked(game, seed);
    expect(game.outcome).not.toBe("capped");
  }
});

test("random piles of supported cards keep the invariants", () => {
  expect(checkInvariants(library, 300)).toBeGreaterThan(3000);
});

test("games of any supported cards are saved and loaded", () => {
  expect(checkSaves(library, 20)).toBeGreaterThan(10);
});

test("games of any supported cards are repeated from their named moves", () => {
  expect(checkNamedMoves(library, 100)).toBeGreaterThan(12);
});

test("games of any supported cards are rebuilt from what a seat knows", () => {
  expect(checkSampledWorlds(library, 40)).toBeGreaterThan(100);
});
