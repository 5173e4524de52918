import { cardOf, Matchup, objectsIn, Random, randomAnswer, Session, Zone } from "stackwise/engine";
import { setCard } from "../../engine/src/state/rows.ts";
import { forEachHidden } from "../../engine/src/view/mask.ts";
import { SHORT_GAMES } from "./piles.ts";

/** Plays a random game, and yields its session at each decision. */
export function* randomDecisions(decks, seed: number, openLists = true) {
  const random = new Random(seed);
  const session = new Session(new Matchup(decks, SHORT_GAMES).deal({ seed }), { decks, openLists });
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

/** The same session with the cards that a seat cannot see dealt again, and another random stream. */
export function withOtherSecrets(session, seat, random) {
  const game = session.snapshot.copy();
  for (const owner of [0, 1]) {
    const own = [Zone.Library, Zone.Hand].flatMap((zone) => objectsIn(game, owner, zone));
    const hidden = [];
    forEachHidden(game, seat, (id) => own.includes(id) && hidden.push(id));
    const cards = random.shuffle(hidden.map((id) => cardOf(game, id)));
    for (const [index, id] of hidden.entries()) setCard(game, id, cards[index], index);
  }
  game.random.reseed(random.next());
  return new Session(game, session.options);
}
