import { createAgent, parseAgent } from "stackwise/ai";
import { faultIn, type Game, Matchup, playChecked, Random, Referee } from "stackwise/engine";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { wholeNumber } from "../app/src/cli/options.ts";
import { counted } from "../app/src/format.ts";
import { Entrants } from "../app/src/match/decks.ts";
import { randomPile } from "../test/support/piles.ts";
import { type CheckOptions, checkCommand } from "./options.ts";

const command = checkCommand("soak", "play random games with every invariant checked")
  .argument("[deck...]", "files, folders or bundled names (default: random piles of supported cards)")
  .option("--games <n>", "how many", wholeNumber(1), 10_000)
  .option("--agent <agent>", "play this agent's games, with only its answers checked")
  .parse();
const options = command.opts<CheckOptions & { games: number; agent?: string }>();
const library = await loadLibrary(options);
const decks = await new Entrants(library).loadAll(command.args, true);
if (command.args.length > 0 && decks.length === 0) command.error("error: none of the decks can be played");
const names = library.names();
const random = new Random(options.seed);
const deck = () => (decks.length > 0 ? random.pick(decks).main : randomPile(library, names, random));
console.log(`Playing ${decks.length > 0 ? counted(decks.length, "deck") : "random piles"}`);

/** Setting a table up costs more than a game, so each plays a few. */
const GAMES_A_PAIRING = options.agent === "random" ? 20 : 4;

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
for (let index = 1; index <= options.games; index++) {
  const game = matchup.deal({ seed: options.seed, stream: index });
  let outcome = "error";
  try {
    if (options.agent === undefined) playChecked(game, index);
    else playWith(options.agent, game, matchup, index);
    outcome = game.outcome;
  } catch (error) {
    console.log(`Game ${index}:`, error);
    process.exitCode = 1;
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (index % GAMES_A_PAIRING === 0) matchup = pairing();
}
console.log(outcomes);
