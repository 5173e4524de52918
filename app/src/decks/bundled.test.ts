import { CardLibrary } from "stackwise/engine";
import { expect, test } from "vitest";
import { bundledDecks } from "./bundled.ts";
import { checkDeck } from "./check.ts";
import { readDeckList } from "./load-deck.ts";

test.each(bundledDecks())("$name is 60 starter cards that break no rule", async ({ name }) => {
  const library = new CardLibrary();
  const checked = checkDeck(await readDeckList(name, library), library);
  expect(checked).toMatchObject({ playable: true, size: { main: 60 }, problems: [], warnings: [] });
});
