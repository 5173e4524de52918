import { createAgent, parseAgent } from "stackwise/ai";
import {
  answerFor,
  cardOf,
  gameFromPosition,
  objectsIn,
  PASS,
  Presenter,
  Random,
  Session,
  Zone,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { asSeenBy, checkSampledWorlds } from "./support/properties.ts";
import { randomDecisions, withOtherSecrets } from "./support/sessions.ts";

test("every sampled world replays to the same view and the same question", () => {
  expect(checkSampledWorlds(starterLibrary, 25)).toBeGreaterThan(100);
});

function sessionWith(card: string) {
  const position = { cards: [card], players: [{ hand: ["Secret"], battlefield: ["3 Forest"] }, {}] };
  const session = new Session(gameFromPosition(position, starterLibrary).game, { asksEveryPriority: true });
  for (const answer of [answerFor(session.decision.moves[0]), PASS, PASS]) session.answer(answer);
  return session;
}

test.each([
  ["Each player secretly votes for war or peace, then those votes are revealed.", null],
  ["Starting with you, each player votes for war or peace.", [1]],
])("what the second voter knows of the first vote: %s", (vote, known) => {
  const session = sessionWith(
    `Secret {0}\nSorcery\n${vote} If war gets more votes, you lose 5 life. If peace gets more votes or the vote is tied, you gain 5 life.`,
  );
  session.answer([1]);
  expect(session.view(1).situation(session.decision).witnessed).toMatchObject([{ seat: 0, answer: known }]);
});

test("a face-down creature shows nothing of how it turns face up", () => {
  const [morph, megamorph] = ["Morph {G}", "Megamorph {4}"].map(
    (text) => sessionWith(`Secret {9}\nCreature — Elf\n${text}\n5/5`).snapshot,
  );
  expect(asSeenBy(megamorph, 1)).toEqual(asSeenBy(morph, 1));
  expect(asSeenBy(megamorph, 1).cards).not.toContain("Secret");
  expect(asSeenBy(megamorph, 0).cards).toContain("Secret");
});

test("the creature types on offer are not ordered by the hidden cards", () => {
  const offered = (theirs) => {
    const pending = { controller: 0, text: "Choose a creature type." };
    const position = { pending, players: [{ battlefield: ["Hill Giant"] }, theirs] };
    const session = new Session(gameFromPosition(position, starterLibrary).game);
    return new Presenter(0).decision(session.view(0), session.decision).candidates.map(({ label }) => label);
  };
  expect(offered({ hand: ["Grizzly Bears"] })).toEqual(offered({ hand: ["Raging Goblin"] }));
  expect(offered({ battlefield: ["Grizzly Bears"] })).not.toEqual(offered({ battlefield: ["Raging Goblin"] }));
});

test.each([
  ["playout", 4],
  ["greedy", 4],
  ["easy", 8],
  ["medium", 20],
  ["hard", 60],
  ["expert", 150],
])("%s makes the same move whatever the hidden cards are", async (level, oneIn) => {
  const decks = await mainDecks(BUNDLED);
  const random = new Random(4);
  let handsDiffered = 0;
  for (let seed = 0; seed < 6; seed++) {
    for (const session of randomDecisions([decks[seed], decks[(seed + 1) % 6]], seed, seed % 2 === 0)) {
      const { seat, kind } = session.decision;
      if (!["priority", "attack", "block"].includes(kind) || session.answers.length > 0 || random.below(oneIn) !== 0)
        continue;
      const other = withOtherSecrets(session, seat, random);
      const move = (from) => createAgent(parseAgent(level), 7).choose(from.view(seat), from.decision);
      const theirHand = ({ game }) =>
        objectsIn(game, 1 - seat, Zone.Hand)
          .map((id) => cardOf(game, id).name)
          .join();
      expect(move(other)).toEqual(move(session));
      handsDiffered += Number(theirHand(other) !== theirHand(session));
    }
  }
  expect(handsDiffered).toBeGreaterThan(0);
});
