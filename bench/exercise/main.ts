import { loadLibrary } from "../../app/src/cards/load-library.ts";
import { wholeNumber } from "../../app/src/cli/options.ts";
import { counted } from "../../app/src/format.ts";
import { type CheckOptions, checkCommand } from "../options.ts";
import { type Exercised, exercise, tally } from "./exercise.ts";

const command = checkCommand("exercise", "see each supported card played in every way")
  .argument("[name...]", "only these cards")
  .option("--every <n>", "one card in this many", wholeNumber(1), 1)
  .option("--takes <n>", "the most games for one card", wholeNumber(1), 100)
  .parse();
const options = command.opts<CheckOptions & { every: number; takes: number }>();
const library = await loadLibrary(options);
const names =
  command.args.length > 0
    ? command.args.map((name) => library.get(name).name)
    : library.names().filter((_, index) => index % options.every === 0);

const results: Exercised[] = [];
for (const name of names) {
  const found = library.lookup(name);
  if (found.status !== "supported") continue;
  try {
    const result = exercise(found.card, options.seed, options.takes);
    results.push(result);
    for (const [goal, kind] of result.unmet) console.log(`${name}: never ${kind}: ${goal}`);
  } catch (error) {
    console.log(`${name}:`, error);
    process.exitCode = 1;
  }
}
const played = results.reduce((sum, { games }) => sum + games, 0);
console.log(`${counted(results.length, "card")} in ${counted(played, "game")} without a fault`);
console.table(tally(results));
