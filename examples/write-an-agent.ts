import { type Agent, createAgent, parseAgent } from "stackwise/ai";
import {
  answerFor,
  CardLibrary,
  defaultAnswer,
  legalAttacks,
  Matchup,
  PASS,
  Referee,
  resolveDeck,
} from "stackwise/engine";

/** Makes the first move that it can, and attacks with everything. */
const reckless: Agent = {
  choose(view, decision) {
    if (decision.kind === "priority") return decision.moves[0] ? answerFor(decision.moves[0]) : PASS;
    if (decision.kind !== "attack") return defaultAnswer(view.look(), decision);
    const pairs = decision.attackers.flatMap((attacker) => [attacker, 1 - view.seat]);
    return legalAttacks(view.look(), decision, pairs);
  },
};

const main = [
  { name: "Forest", count: 17 },
  { name: "Centaur Courser", count: 23 },
];
const deck = resolveDeck({ main }, new CardLibrary()).main;
const matchup = new Matchup([deck, deck]);

let wins = 0;
for (let seed = 0; seed < 100; seed++) {
  const game = matchup.deal({ seed, firstPlayer: seed % 2 });
  new Referee(game, [reckless, createAgent(parseAgent("random"), seed)], { decks: matchup.decks }).play();
  if (game.winner === 0) wins++;
}
console.log(`won ${wins} of 100 against random`);
