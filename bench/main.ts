/** `npm run bench -- [--cards FILE] [--only SUITE] [DECK…]`: the figures of docs/performance.md. */
import { parseArgs } from "node:util";
import { loadLibrary } from "../app/src/cards/load-library.ts";
import { columns } from "../app/src/format.ts";
import { mainDeck } from "./fixtures.ts";
import { SUITES } from "./suites.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cards: { type: "string" }, only: { type: "string", multiple: true } },
});
const library = await loadLibrary(values);
const names = positionals.length > 0 ? positionals : ["aggro", "control", "tokens"];
const decks = await Promise.all(
  names.map(async (name) => ({ name: name.replace(/^.*\/|\.txt$/g, ""), cards: await mainDeck(name, library) })),
);

const unknown = values.only?.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined)
  throw new Error(`No suite is called ${unknown}. There are: ${Object.keys(SUITES).join(", ")}`);
for (const [name, suite] of Object.entries(SUITES)) {
  if (values.only?.includes(name) ?? true) console.log([`\n${name}`, ...columns(await suite(decks))].join("\n"));
}
