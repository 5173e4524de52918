/** `npm run exercise -- [--cards FILE] [--every K] [--takes N] [--seed S] [NAME…]`: sees each supported card played. */
import { parseArgs } from "node:util";
import { loadLibrary } from "../../app/src/cards/load-library.ts";
import { type Exercised, exercise, tally } from "./exercise.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cards: { type: "string" },
    every: { type: "string", default: "1" },
    takes: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
  },
});
const library = await loadLibrary(values);
const names =
  positionals.length > 0
    ? positionals.map((name) => library.get(name).name)
    : library.names().filter((_, index) => index % Number(values.every) === 0);

const results: Exercised[] = [];
for (const name of names) {
  const found = library.lookup(name);
  if (found.status !== "supported") continue;
  try {
    const result = exercise(found.card, Number(values.seed), Number(values.takes));
    results.push(result);
    for (const [goal, kind] of result.unmet) console.log(`${name}: never ${kind}: ${goal}`);
  } catch (error) {
    console.log(`${name}:`, error);
    process.exitCode = 1;
  }
}
console.log(`${results.length} cards in ${results.reduce((sum, { games }) => sum + games, 0)} games without a fault`);
console.table(tally(results));
