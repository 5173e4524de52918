/** `npm run soak -- [--games N] [--seed S] [--cards FILE] [DECK…]`: random games with every invariant checked. */
import { parseArgs } from "node:util";
import { InputError, Matchup, playChecked, Random } from "stackwise/engine";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { randomPile } from "../test/support/piles.ts";
import { mainDeck } from "./fixtures.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    cards: { type: "string" },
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
const GAMES_A_PAIRING = 4;

const outcomes: Record<string, number> = {};
let matchup = new Matchup([deck(), deck()]);
for (let index = 1; index <= Number(values.games); index++) {
  const game = matchup.deal({ seed: Number(values.seed), stream: index });
  let outcome = "error";
  try {
    playChecked(game, index);
    outcome = game.outcome;
  } catch (error) {
    console.log(`Game ${index}:`, error);
    process.exitCode = 1;
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (index % GAMES_A_PAIRING === 0) matchup = new Matchup([deck(), deck()]);
}
console.log(outcomes);
