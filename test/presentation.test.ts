import {
  answerFor,
  decisionViewSchema,
  faultIn,
  gameViewSchema,
  PASS,
  Presenter,
  parseScenario,
  playToDecision,
  Random,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { randomPile } from "./support/piles.ts";
import { randomDecisions, withOtherSecrets } from "./support/sessions.ts";

const shown = (session, seat) => {
  const presenter = new Presenter(seat);
  const view = session.view(seat);
  const decision = session.decision?.seat === seat ? presenter.decision(view, session.decision) : null;
  return { view: presenter.view(view), decision };
};

test("every decision fits the schema, and each candidate is legal both by its id and by its answer", () => {
  const random = new Random(3);
  const kinds = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const decks = [0, 1].map(() => randomPile(starterLibrary, starterLibrary.names(), random));
    const presenters = [new Presenter(0), new Presenter(1)];
    for (const session of randomDecisions(decks, seed)) {
      const { decision, game } = session;
      if (decision.kind === "priority" && random.below(10) !== 0) continue;
      const [presenter, view] = [presenters[decision.seat], session.view(decision.seat)];
      const presented = presenter.decision(view, decision);
      const board = presenter.view(view);
      expect(decisionViewSchema.parse(presented)).toEqual(presented);
      expect(gameViewSchema.parse(board)).toEqual(board);
      const { id, answer } = random.pick(presented.candidates);
      const given = presenter.answer(view, decision, { candidate: id });
      expect(presenter.answer(view, decision, answer)).toEqual(given);
      expect(faultIn(game, decision, given)).toBeNull();
      kinds.add(decision.kind);
    }
  }
  expect([...kinds].sort()).toEqual(["attack", "block", "confirm", "divide", "number", "option", "pick", "priority"]);
});

test.each([
  [{ hand: ["Shock"] }, "Shock: Choose a target (This spell deals 2 damage to any target)"],
  [
    { hand: ["Gravedigger"], graveyard: ["Raging Goblin"] },
    "Gravedigger: Return target creature card from your graveyard to its owner's hand?",
  ],
  [{ hand: ["Rune-Scarred Demon"], library: ["Shock", "Swamp"] }, "Rune-Scarred Demon: Search your library for a card"],
])("a prompt names what asks, and asks once: %j", (cards, prompt) => {
  const position = { players: [{ battlefield: ["Mountain", "6 Swamp"], ...cards }, {}] };
  const { session } = playToDecision({ position }, starterLibrary);
  session.answer(answerFor(session.decision.moves[0]));
  while (session.decision.kind === "priority") session.answer(PASS);
  expect(shown(session, 0).decision.prompt).toBe(prompt);
});

test("nothing that a seat is shown changes when the hidden cards are swapped", async () => {
  const decks = await mainDecks(BUNDLED);
  const random = new Random(5);
  let [stacks, otherViewChanged] = [0, 0];
  for (let seed = 0; seed < 12; seed++) {
    for (const session of randomDecisions([decks[seed % 6], decks[(seed + 1) % 6]], seed, false)) {
      const { seat, kind } = session.decision;
      const hasStack = session.game.stack.length > 0;
      if (kind !== "priority" || random.below(hasStack ? 2 : 8) !== 0) continue;
      const other = withOtherSecrets(session, seat, random);
      expect(shown(other, seat)).toEqual(shown(session, seat));
      stacks += Number(hasStack);
      otherViewChanged += Number(JSON.stringify(shown(other, 1 - seat)) !== JSON.stringify(shown(session, 1 - seat)));
    }
  }
  expect(stacks).toBeGreaterThan(10);
  expect(otherViewChanged).toBeGreaterThan(10);
});

const asked = (card, mine = {}, cast = "Oddity") => {
  const script = [
    { player: 0, cast },
    { player: 0, resolve: "all" },
  ];
  const players = [{ battlefield: ["3 Mountain"], hand: ["Oddity"], ...mine }, {}];
  const { session } = playToDecision(parseScenario({ position: { cards: [card], players }, script }), starterLibrary);
  return shown(session, 0).decision;
};

test("a question shows the card that it is about, and says what a keyword or a cost asks", () => {
  const look = "Look at the top card of your library. You may put that card into your graveyard.";
  const looked = asked(`Oddity {R}\nSorcery\n${look}`, { library: ["Shock", "Island"] });
  expect(looked.shown.map(({ name }) => name)).toEqual(["Shock"]);
  const tax = asked("Oddity {R}\nSorcery\nYou lose 3 life unless you pay {1}.");
  expect([tax.prompt, tax.shown]).toEqual(["Oddity: Pay {1}? (You lose 3 life unless you pay {1})", []]);
  const mad = asked(
    "Oddity {4}{R}\nSorcery\nDraw a card.\nMadness {R}",
    { hand: ["Oddity", "Tormenting Voice"] },
    "Tormenting Voice",
  );
  expect(mad.prompt).toBe("Oddity: Cast this card for its madness cost?");
});
