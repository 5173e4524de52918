import { Matchup, Random, randomAnswer, Session } from "stackwise/engine";

/** Plays a random game, and yields its session at each decision. */
export function* randomDecisions(decks, seed: number, openLists = true) {
  const random = new Random(seed);
  const session = new Session(new Matchup(decks).deal({ seed }), { decks, openLists });
  while (session.decision) {
    yield session;
    session.answer(randomAnswer(session.game, session.decision, random));
  }
}

/** Plays a session out with seeded answers, and returns every answer and the result. */
export function playOut(session: Session, seed: number) {
  const random = new Random(seed);
  const answers = [];
  while (session.decision) {
    answers.push(randomAnswer(session.game, session.decision, random));
    session.answer(answers.at(-1));
  }
  const { outcome, winner, turn } = session.game;
  return { answers, outcome, winner, turn };
}
