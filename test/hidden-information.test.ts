import { createAgent, parseAgent } from "stackwise/ai";
import {
  cardOf,
  fingerprint,
  maskedCopy,
  objectsIn,
  packSituation,
  Random,
  randomAnswer,
  Sampler,
  unseenCards,
  Zone,
} from "stackwise/engine";
import { expect, test } from "vitest";
import { BUNDLED, mainDecks, starterLibrary } from "./support/decks.ts";
import { randomPile } from "./support/piles.ts";
import { randomDecisions, withOtherSecrets } from "./support/sessions.ts";

function asSeenBy(game, seat) {
  const { cards, fields, ...state } = packSituation({ snapshot: maskedCopy(game, seat) }).snapshot;
  return { ...state, cards: cards.map(({ name }) => name), fields: { ...fields, unsettled: null } };
}

test("every sampled world replays to the same view and the same question", () => {
  const random = new Random(2);
  const names = starterLibrary.names();
  let midAction = 0;
  for (let seed = 0; seed < 25; seed++) {
    for (const session of randomDecisions(
      [0, 1].map(() => randomPile(starterLibrary, names, random)),
      seed,
    )) {
      const { game, decision } = session;
      if (decision.kind === "priority" && random.below(20) !== 0) continue;
      const situation = session.view(decision.seat).situation(decision);
      const sampler = new Sampler(
        situation,
        [0, 1].map((owner) => unseenCards(situation, owner)),
        random,
      );
      const asked = [];
      const entered = sampler.enter({
        choose(world, again) {
          if (asked.length === 0) asked.push(fingerprint(again), asSeenBy(world, decision.seat));
          return randomAnswer(world, again, random);
        },
      });
      expect(entered).toBe(true);
      expect(asked).toEqual([fingerprint(decision), asSeenBy(game, decision.seat)]);
      midAction += Number(situation.witnessed.length > 0);
    }
  }
  expect(midAction).toBeGreaterThan(100);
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
