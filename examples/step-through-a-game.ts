import { CardLibrary, Matchup, Presenter, resolveDeck, Session } from "stackwise/engine";

const main = [
  { name: "Mountain", count: 20 },
  { name: "Raging Goblin", count: 20 },
];
const deck = resolveDeck({ main }, new CardLibrary()).main;
const session = new Session(new Matchup([deck, deck]).deal({ seed: 1 }), { decks: [deck, deck] });
const presenters = [new Presenter(0), new Presenter(1)] as const;

// A clone is a game of its own.
const other = session.clone();
other.concede(0);

while (session.decision) {
  const { decision } = session;
  const presenter = presenters[decision.seat as 0 | 1];
  const view = session.view(decision.seat);
  const { turn, players } = presenter.view(view);
  const { kind, candidates } = presenter.decision(view, decision);
  const candidate = kind === "priority" || kind === "attack" ? Math.min(1, candidates.length - 1) : 0;
  console.log(`turn ${turn}, life ${players.map(({ life }) => life).join(" to ")}: ${candidates[candidate]?.label}`);
  session.answer(presenter.answer(view, decision, { candidate }));
}

console.log(`player${session.game.winner} wins; in the clone, player${other.game.winner} did`);
