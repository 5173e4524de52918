import { Matchup, ReachCheck } from "stackwise/engine";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { wholeNumber } from "../app/src/cli/options.ts";
import { Entrants } from "../app/src/match/decks.ts";
import { type CheckOptions, checkCommand } from "./options.ts";

const command = checkCommand("soak:reach", "check reach over random games")
  .argument("<deck...>", "files, folders or bundled names")
  .option("--entries <n>", "how many stack entries to check", wholeNumber(1), 1_000_000)
  .parse();
const options = command.opts<CheckOptions & { entries: number }>();
const decks = await new Entrants(await loadLibrary(options)).loadAll(command.args);
const matchups = decks.flatMap((deck) => decks.map((other) => new Matchup([deck.main, other.main])));
const { seed } = options;
const check = new ReachCheck(seed);
for (let stream = 0; check.entries < options.entries; stream++)
  check.play((matchups[stream % matchups.length] as Matchup).deal({ seed, stream }));

const { entries, nodes, exactNodes, unseenNodes } = check;
const share = (count: number) => `${((100 * count) / nodes).toFixed(2)}%`;
console.log(`${entries} entries and ${nodes} nodes, with no fault`);
console.log(`${share(exactNodes)} exact; ${share(unseenNodes)} could act only on cards that the viewer cannot see`);
