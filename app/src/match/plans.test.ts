import { CardLibrary, resolveDeck } from "stackwise/engine";
import { expect, test } from "vitest";
import { parseDeckList } from "../decks/parse-deck.ts";
import { parsePlans, plansFor } from "./plans.ts";

const library = new CardLibrary();
const entrant = (name, source, text) => ({ ...resolveDeck(parseDeckList(text, library), library), name, source });
const red = entrant(
  "Red Deck Wins",
  "decks/red.txt",
  "56 Mountain\n4 Shock\n\nSideboard\n3 Lightning Bolt\n2 Raging Goblin",
);
const [blue, green] = [entrant("blue", "blue.dek", "60 Island"), entrant("green", "green", "60 Forest")];

const plans = (text) => plansFor(parsePlans(text, library), [red, blue, green], library, "plans.txt");
const spells = (text, opponent) =>
  plans(text)
    .sideboard(red, opponent)
    ?.flatMap(({ name }) => (name === "Mountain" ? [] : name[0]))
    .join("");

test("a plan for the opponent comes before the plan for anyone", () => {
  const text = "[red vs *]\n+1 Raging Goblin\n-1 Shock\n[red vs blue]\n+2 Lightning Bolt\n-2 Shock";
  expect([spells(text, blue), spells(text, green)]).toEqual(["SSLL", "SSSR"]);
  expect(spells("[red vs blue]\n+1 Raging Goblin", green)).toBeUndefined();
});

test.each([
  "# guide\r\n\r\nRed Deck Wins vs. Blue:\r\nIN: 2x lightning bolt\r\nOUT: 2 Shock\r\n",
  "[red.txt vs blue.dek]\n- 2 Shock\n+ Lightning Bolt\n+ Lightning Bolt",
  "[red vs blue]\nIn:\n2 Lightning Bolt\nOut:\n2 Shock",
])("reads %j", (text) => expect(spells(text, blue)).toBe("SSLL"));

test.each([
  ["[red vs blue]\n+4 Lightning Bolt", /plans.txt, line 2: the sideboard of Red Deck Wins has 3 Lightning Bolt, not 4/],
  ["[red vs blue]\n-1 Shock", /line 1: this plan leaves Red Deck Wins with 59 cards/],
  ["[red vs blue]\n-1 Shok", /line 2: unknown card "Shok"/],
  ["[red vs blue]\n2 Shock", /line 2: expected/],
  ["[red vs blue]\n[Red vs Blue]", /line 2: a second plan/],
  ["[rde vs blue]\n+1 Raging Goblin", /no plan is for the decks of this run: Red Deck Wins, blue, green/],
])("refuses %j", (text, message) => expect(() => spells(text, blue)).toThrow(message));

test("warns of a plan that names a deck that is not in the run", () => {
  expect(plans("[red vs blue]\n[red vs bleu]").warnings).toEqual([
    'plans.txt, line 2: no deck in this run is named "bleu"',
  ]);
});
