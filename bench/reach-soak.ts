/** `npm run soak:reach -- [--entries N] [--seed S] [--cards FILE] DECK…`: checks reach over random games. */
import { parseArgs } from "node:util";
import { Matchup, ReachCheck } from "stackwise/engine";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { loadDeck } from "../app/src/decks/load-deck.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    entries: { type: "string", default: "1000000" },
    seed: { type: "string", default: "1" },
    cards: { type: "string" },
  },
});
if (positionals.length === 0) throw new Error("Name at least one deck");
const library = await loadLibrary(values);
const decks = await Promise.all(positionals.map(async (file) => (await loadDeck(file, library)).main));
const matchups = decks.flatMap((deck) => decks.map((other) => new Matchup([deck, other])));
const seed = Number(values.seed);
const check = new ReachCheck(seed);
for (let stream = 0; check.entries < Number(values.entries); stream++)
  check.play((matchups[stream % matchups.length] as Matchup).deal({ seed, stream }));

const { entries, nodes, exactNodes, unseenNodes } = check;
const share = (count: number) => `${((100 * count) / nodes).toFixed(2)}%`;
console.log(`${entries} entries and ${nodes} nodes, with no fault`);
console.log(`${share(exactNodes)} exact; ${share(unseenNodes)} could act only on cards that the viewer cannot see`);
