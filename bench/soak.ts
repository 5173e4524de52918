/**
 * `npm run soak -- [--games N] [--seed S] [--cards FILE] [--agent SPEC] [DECK…]`: random games with every invariant
 * checked, or an agent's games with only its answers checked.
 */
import { parseArgs } from "node:util";
import { createAgent, parseAgent } from "stackwise/ai";
import { faultIn, type Game, InputError, Matchup, playChecked, Random, Referee } from "stackwise/engine";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { randomPile } from "../test/support/piles.ts";
import { mainDeck } from "./fixtures.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    cards: { type: "string" },
    agent: { type: "string" },
  },
});
const library = await loadLibrary(values);
const skipUnplayable = (error: unknown) => (error instanceof InputError ? null : Promise.reject(error));
const decks = (await Promise.all(positionals.map((file) => mainDeck(file, library).catch(skipUnplayable)))).filter(
  (deck) => deck !== null,
);
const names = library.names();
const random = new Random(Number(values.seed));
const deck = () => (positionals.length > 0 ? random.pick(decks) : randomPile(library, names, random));
console.log(
  positionals.length > 0 ? `${decks.length} of ${positionals.length} decks are playable` : "Playing random piles",
);

/** Setting a table up costs more than a game, so each plays a few. */
const GAMES_A_PAIRING = values.agent === "random" ? 20 : 4;

/** Random players who have free abilities can go on for ever, and checking costs more the deeper the stack. */
const LIMITS = { turns: 300, actionsPerTurn: 500 };
const pairing = () => new Matchup([deck(), deck()], LIMITS);

function playWith(agent: string, game: Game, { decks }: Matchup, seed: number): void {
  const players = decks.map((_, seat) => createAgent(parseAgent(agent), seed, seat));
  new Referee(game, players, {
    decks,
    onAnswer(decision, answer) {
      const fault = faultIn(game, decision, answer);
      if (fault !== null) throw new Error(`${agent} gave an illegal answer to a ${decision.kind} decision: ${fault}`);
    },
  }).play();
}

const outcomes: Record<string, number> = {};
let matchup = pairing();
for (let index = 1; index <= Number(values.games); index++) {
  const game = matchup.deal({ seed: Number(values.seed), stream: index });
  let outcome = "error";
  try {
    if (values.agent === undefined) playChecked(game, index);
    else playWith(values.agent, game, matchup, index);
    outcome = game.outcome;
  } catch (error) {
    console.log(`Game ${index}:`, error);
    process.exitCode = 1;
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (index % GAMES_A_PAIRING === 0) matchup = pairing();
}
console.log(outcomes);
