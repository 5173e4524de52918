import { type Command, InvalidArgumentError, Option } from "commander";
import { boardedDecks, GOLDFISH_AGENT, GOLDFISH_DECK, MAX_ROUNDS, type Pairing, roundsForMargin } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { loadAgentOrBot } from "../../agents.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { type Contest, conduct } from "../../match/conduct.ts";
import { Entrants } from "../../match/decks.ts";
import { describeMatch } from "../../match/describe.ts";
import { describeGoldfish, goldfishOf } from "../../match/goldfish.ts";
import { addRunOptions, type RunCommandOptions, rulesFrom } from "../../match/options.ts";

interface Options extends RunCommandOptions {
  opponent?: string;
  swapDecks?: boolean;
  margin?: number;
  goldfish?: boolean;
}

/** `2` and `2%` are two percentage points. */
function margin(text: string): number {
  const points = Number(text.replace(/%$/, ""));
  if (points >= 0.1 && points < 50) return points / 100;
  throw new InvalidArgumentError("Expected percentage points, from 0.1 to under 50.");
}

function refuseWrongDeckCount(second: string | undefined, goldfish = false): void {
  if (goldfish === (second === undefined)) return;
  throw new InputError(
    "invalid-option",
    goldfish ? "--goldfish takes one deck" : "give two decks, or one with --goldfish",
  );
}

async function matchOf(first: string, second: string | undefined, options: Options): Promise<Contest> {
  const { swapDecks, goldfish, margin, game } = options;
  refuseWrongDeckCount(second, goldfish);
  const library = await loadLibrary(options);
  const entrants = new Entrants(library);
  const deck = await entrants.load(first);
  const other = second === undefined ? undefined : await entrants.load(second);
  const { agent, games, sideboard, ...rules } = await rulesFrom(options, entrants, library);
  const opponent = options.opponent === undefined ? agent : await loadAgentOrBot(options.opponent);
  const pairing: Pairing = other
    ? { ...rules, decks: boardedDecks([deck, other], sideboard), agents: [agent, opponent], swapDecks }
    : { ...rules, decks: [deck, GOLDFISH_DECK], agents: [agent, GOLDFISH_AGENT], goldfish, detailed: true };
  const isOpenEnded = margin !== undefined && options.games === undefined;
  const rounds = isOpenEnded ? roundsForMargin(margin) : Math.min(Math.max(games, game ?? 0), MAX_ROUNDS);
  return {
    run: { pairings: [pairing], rounds, margin },
    conclude(standings, { decks }) {
      if (!goldfish) return { findings: {}, lines: describeMatch(standings.summary(), pairing) };
      const spread = goldfishOf(decks[0]);
      return { findings: { goldfish: spread }, lines: describeGoldfish(spread) };
    },
  };
}

export function define(command: Command): void {
  addRunOptions(command)
    .description("play games between two decks, or two agents")
    .argument("<deck>", "A's deck: a file, or a bundled deck's name")
    .argument("[other-deck]", "B's deck")
    .option("--opponent <agent>", "B's agent (default: the same as --agent)")
    .option("--swap-decks", "the agents change decks in every second game")
    .option("--margin <points>", "stop once the score is known to within this many percentage points", margin)
    .addOption(
      new Option("--goldfish", "play one deck against no opposition, for the spread of its winning turns").conflicts([
        "opponent",
        "swapDecks",
        "bestOf",
        "margin",
      ]),
    )
    .action(async (first: string, second: string | undefined, options: Options) =>
      conduct(command, await matchOf(first, second, options)),
    );
}
