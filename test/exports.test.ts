import { readFileSync } from "node:fs";
import {
  CardLibrary,
  cardOf,
  knows,
  loadGame,
  Matchup,
  Presenter,
  parseScenario,
  playToDecision,
  positionOf,
  Random,
  randomAnswer,
  Session,
  saveGame,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { renumbered } from "../engine/src/save/renumber.ts";

import { randomPile } from "./support/piles.ts";
import { throughJson } from "./support/properties.ts";
import { playOut, randomDecisions } from "./support/sessions.ts";

const library = new CardLibrary();
const decide = (scenario) => playToDecision(parseScenario(throughJson(scenario)), library);

function deck(name) {
  const lines = readFileSync(new URL(`../decks/${name}.txt`, import.meta.url), "utf8").matchAll(/^(\d+) (.+)$/gm);
  return [...lines].flatMap(([, count, card]) => new Array(Number(count)).fill(library.get(card)));
}

/** Every `every`th decision of some seeded random games. */
function* randomMoments(every) {
  const pairings = [
    ["aggro", "control"],
    ["midrange", "tokens"],
    ["ramp", "tempo"],
  ];
  for (const [seed, names] of pairings.entries()) {
    const decks = names.map(deck);
    const session = new Session(new Matchup(decks).deal({ seed }), { decks });
    const random = new Random(seed);
    for (let count = 0; session.decision && count < 400; count++) {
      if (count % every === 0 || "purpose" in session.decision) yield session;
      session.answer(randomAnswer(session.game, session.decision, random));
    }
  }
}

/** The view and the decision, as a client gets them. */
function shown({ decision }, view) {
  const presenter = new Presenter(decision.seat);
  return [presenter.view(view, { reach: false }), presenter.decision(view, decision)];
}

test("any view exports as a position that shows the same and asks the same", () => {
  const kinds = new Set();
  for (const session of randomMoments(7)) {
    const { seat, kind } = session.decision;
    const { session: again } = decide(positionOf(session, seat));
    expect(shown(again, again.view(seat))).toEqual(shown(session, session.view(seat)));
    kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["priority", "attack", "block", "pick", "confirm"]));
});

test("a renumbered game plays on to the same result", () => {
  const random = new Random(5);
  const ending = (session) => {
    const { answers, ...result } = playOut(session, 1);
    return { ...result, decisions: answers.length };
  };
  let compared = 0;
  for (let seed = 0; seed < 12; seed++) {
    const decks = [0, 1].map(() => randomPile(library, library.names(), random));
    for (const session of randomDecisions(decks, seed)) {
      if (random.below(session.game.stack.length + session.game.lasting.length > 0 ? 15 : 150) !== 0) continue;
      const save = renumbered(
        saveGame(session),
        session.answered.map(({ to }) => to),
      );
      expect(ending(loadGame(throughJson(save)))).toEqual(ending(session.clone()));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(20);
});

const WATCHER = "Watcher {1}\nEnchantment\nWhenever an opponent draws their third card each turn, you gain 1 life.";
const RALLY = "Rally {0}\nSorcery\nDraw a card. Creatures you control get +1/+1 until end of turn.";
const STORMY =
  "Stormy {9}\nSorcery\nIf {R} was spent to cast this spell, you gain 1 life for each spell cast this turn.";

/** What each seat exports after player 0 has drawn two cards, and played a Mountain and a Shock. */
function exportsAfterDrawing(hand, cards) {
  const { session } = decide({
    cards: [WATCHER, RALLY, STORMY],
    position: {
      turn: 3,
      step: "draw",
      players: [
        { battlefield: ["Grizzly Bears"], hand: ["Rally", ...hand], library: cards },
        { battlefield: ["Watcher", "Mountain"], hand: ["Shock"], library: ["Forest"] },
      ],
    },
    script: [
      { player: 0, step: "main1", cast: "Rally" },
      { player: 0, resolve: "all" },
      { player: 0, play: "Mountain" },
      { player: 0, cast: "Shock", targets: ["player1"] },
    ],
  });
  return [0, 1].map((seat) => positionOf(session, seat));
}

test.each([
  ["drew what it played", ["Forest", "Island"], ["Mountain", "Shock", "Swamp", "Plains"]],
  ["held its cards in another order", ["Shock", "Mountain"], ["Island", "Forest", "Swamp", "Plains"]],
  ["has an unseen card that asks about the past", ["Mountain", "Shock"], ["Forest", "Island", "Swamp", "Stormy"]],
])("an export does not tell whether the opponent %s", (_, hand, cards) => {
  const [own, seen] = exportsAfterDrawing(["Mountain", "Shock"], ["Forest", "Island", "Swamp", "Plains"]);
  const [otherOwn, otherSeen] = exportsAfterDrawing(hand, cards);
  expect(otherSeen).toEqual(seen);
  expect(otherOwn).not.toEqual(own);
  expect(seen.exact.save.state).toMatchObject({ history: { length: 2 }, fields: { lasting: { length: 1 } } });
});

test.each([
  ["Each player secretly votes for war or peace, then those votes are revealed.", true],
  ["Starting with you, each player votes for war or peace.", false],
])("an export keeps a vote only if it was open: %s", (vote, isSecret) => {
  const [war, peace] = ["war", "peace"].map((word) => {
    const text = `${vote} If war gets more votes, you lose 5 life. If peace gets more votes, you gain 5 life.`;
    const position = { pending: { controller: 0, text }, players: [{}, {}] };
    return positionOf(decide({ position, answers: [[word]] }).session, 1);
  });
  expect(JSON.stringify(war) === JSON.stringify(peace)).toBe(isSecret);
  expect(decide(peace).session.decision).toMatchObject({ seat: 1, purpose: "vote" });
});

test("an export names the emblems", () => {
  const emblems = ["Creatures you control get +1/+1."];
  expect(positionOf(decide({ players: [{ emblems }, {}] }).session, 0).players[0].emblems).toEqual(emblems);
});

test("an export names no card that the seat has not seen", () => {
  let hiddenNames = 0;
  for (const { game, decision, snapshot } of randomMoments(7)) {
    const slots = Array.from({ length: game.slots }, (_, slot) => slot);
    const seen = slots
      .filter((slot) => knows(snapshot, decision.seat, slot))
      .map((slot) => cardOf(snapshot, slot).name);
    const text = JSON.stringify(positionOf(snapshot, decision.seat));
    for (const name of new Set(slots.map((slot) => cardOf(snapshot, slot).card?.name ?? ""))) {
      if (name === "" || seen.includes(name) || library.get(name).supertypes?.includes("basic")) continue;
      hiddenNames++;
      expect(text).not.toContain(JSON.stringify(name));
    }
  }
  expect(hiddenNames).toBeGreaterThan(100);
});

test("without its exact part, an export with an empty stack and no lasting effect offers the same moves", () => {
  const names = ({ moves }) => moves.map(({ action }) => `${action.face.name} ${action.index}`).sort();
  let compared = 0;
  for (const session of randomMoments(5)) {
    const { game, decision } = session;
    if (decision.kind !== "priority" || game.stack.length + game.lasting.length > 0) continue;
    const { exact: _, ...written } = positionOf(session, decision.seat);
    expect(names(decide(written).session.decision)).toEqual(names(decision));
    compared++;
  }
  expect(compared).toBeGreaterThan(30);
});

test("an export that was edited is refused", () => {
  const [session] = randomMoments(1);
  const position = positionOf(session, 0);
  position.players[0].life = 3;
  expect(() => decide(position)).toThrow("position.exact: the position was edited");
});

test("a granted ability is told without an engine id, and an export still knows what granted it", () => {
  const { session } = decide({
    cards: ['Quiver {1}\nArtifact — Equipment\nEquipped creature has "{T}: Put an aim counter on Quiver."'],
    position: {
      players: [
        { hand: ["Forest"], battlefield: ["Grizzly Bears", { card: "Quiver", attachedTo: "Grizzly Bears" }] },
        {},
      ],
    },
    script: [{ player: 0, activate: "Grizzly Bears" }],
    ai: [0],
  });
  const { session: again } = decide(positionOf(session, 0));
  while (again.game.stack.length > 0) again.answer([]);
  expect(new Presenter(0).view(again.view(0)).players[0].battlefield).toMatchObject([
    { text: "{T}: Put an aim counter on the granting object." },
    { counters: { aim: 1 } },
  ]);
});

test("a keyword's ability on the stack keeps its name and its source", () => {
  const { session } = decide({
    cards: ["Drifter {9}\nCreature — Elf\nCycling {0}\n1/1"],
    position: { players: [{ hand: ["Drifter"] }, {}] },
    script: [{ player: 0, activate: "Drifter" }],
    ai: [0],
  });
  const loaded = loadGame(throughJson(saveGame(session)));
  expect(new Presenter(0).view(loaded.view(0)).stack).toMatchObject([{ text: "Cycling {0}" }]);
  expect(positionOf(loaded, 0).stack).toMatchObject([{ source: expect.any(String), ability: 1 }]);
});
