import { defineCard, fromRulesText } from "stackwise/engine";
import { expect, test } from "vitest";
import { starterLibrary } from "../../test/support/decks.ts";
import { exercise } from "./exercise.ts";

test("every starter card is played in each way, and each of its abilities is used", () => {
  const unmet = starterLibrary
    .names()
    .flatMap((name) => [...exercise(starterLibrary.get(name), 1, 200).unmet.keys()].map((goal) => `${name}: ${goal}`));
  expect(unmet).toEqual([]);
});

test("an ability that can never be used is reported", () => {
  const { card } = defineCard(fromRulesText(["Idol {1}", "Artifact", "Pay 500 life: Draw a card.", "{1}: Scry 1."]));
  const { goals, unmet } = exercise(card, 1, 3);
  expect([...goals.values()].sort()).toEqual(["activated", "activated", "played"]);
  expect([...unmet.keys()]).toEqual([expect.stringContaining("payLife")]);
});
