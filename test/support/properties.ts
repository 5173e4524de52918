/** Properties of games between random piles. Each returns a count that shows that it checked something. */
import {
  type CardLibrary,
  fingerprint,
  listMoves,
  loadGame,
  Matchup,
  MoveReader,
  maskedCopy,
  packSituation,
  playChecked,
  playToEnd,
  Random,
  randomAnswer,
  Sampler,
  saveGame,
  unseenCards,
} from "stackwise/engine";
import { expect } from "vitest";
import { randomPile, SHORT_GAMES } from "./piles.ts";
import { playOut, randomDecisions } from "./sessions.ts";

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

function decisionsOnPiles(library: CardLibrary, random: Random, seed: number) {
  const names = library.names();
  const piles = [0, 1].map(() => randomPile(library, names, random));
  return randomDecisions(piles, seed);
}

/** A game saved at a random decision plays on to the same result. */
export function checkSaves(library: CardLibrary, games: number): number {
  const random = new Random(3);
  let midAction = 0;
  for (let seed = 0; seed < games; seed++) {
    for (const session of decisionsOnPiles(library, random, seed)) {
      if (random.below(session.answers.length > 0 ? 8 : 60) !== 0) continue;
      const loaded = loadGame(throughJson(saveGame(session)));
      expect(loaded.diverged).toBe(false);
      expect(fingerprint(loaded.decision)).toBe(fingerprint(session.decision));
      expect(playOut(loaded, seed)).toEqual(playOut(session.clone(), seed));
      midAction += Number(session.answers.length > 0);
    }
  }
  return midAction;
}

export function asSeenBy(game, seat) {
  const { cards, fields, ...state } = packSituation({ snapshot: maskedCopy(game, seat) }).snapshot;
  return { ...state, cards: cards.map(({ name }) => name), fields: { ...fields, unsettled: null } };
}

/** Every sampled world replays to the same view and the same question. */
export function checkSampledWorlds(library: CardLibrary, games: number): number {
  const random = new Random(2);
  let midAction = 0;
  for (let seed = 0; seed < games; seed++) {
    for (const session of decisionsOnPiles(library, random, seed)) {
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
  return midAction;
}

/** Named moves repeat a game, even where the engine asks at more priorities. Returns how many kinds of question came up. */
export function checkNamedMoves(library: CardLibrary, games: number): number {
  const random = new Random(4);
  const names = library.names();
  const questions = new Set();
  for (let seed = 0; seed < games; seed++) {
    const piles = [0, 1].map(() => randomPile(library, names, random));
    const matchup = new Matchup(piles, SHORT_GAMES);
    const play = (choose, asksEveryPriority) => {
      const game = Object.assign(matchup.deal({ seed }), { asksEveryPriority, asksPayment: seed % 2 === 0 });
      const answers = [];
      game.chooser = { choose: (_, decision) => answers[answers.push(choose(game, decision)) - 1] };
      const moves = listMoves(game);
      playToEnd(game);
      const made = moves.filter((move) => move.length > 5 || move[4] !== "priority");
      return { moves, answers, story: [made, game.turn, game.winner] };
    };
    const { moves, answers, story } = play((game, decision) => randomAnswer(game, decision, random), false);
    const repeat = (asksEveryPriority) => {
      const reader = new MoveReader(throughJson(moves));
      return play((game, decision) => {
        const answer = reader.next(game, decision) ?? [];
        if (typeof answer === "string") throw new Error(`seed ${seed}: ${answer}`);
        return answer;
      }, asksEveryPriority);
    };
    expect(repeat(false).answers).toEqual(answers);
    // Tokens can then get other ids.
    expect(repeat(true).story).toEqual(story);
    for (const move of moves) questions.add(move[4]);
  }
  return questions.size;
}

/** Every invariant holds throughout. Returns how many spells were cast. */
export function checkInvariants(library: CardLibrary, games: number): number {
  const random = new Random(1);
  const names = library.names();
  let spells = 0;
  for (let seed = 0; seed < games; seed++) {
    const piles = [0, 1].map(() => randomPile(library, names, random));
    const game = new Matchup(piles, SHORT_GAMES).deal({ seed });
    playChecked(game, seed);
    spells += game.spellsCast;
  }
  return spells;
}
