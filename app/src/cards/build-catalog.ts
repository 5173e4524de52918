/** `npm run catalog -- CARDFILE`: restates each list of names in `engine/catalog` as definitions, in the file beside it. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineCard, nameKey, sourceOf } from "stackwise/engine";
import { readCardFile } from "./card-file.ts";

const FOLDER = "engine/catalog";

const [cardFile] = process.argv.slice(2);
if (!cardFile) throw new Error("usage: npm run catalog -- CARDFILE");
const pool = sourceOf((await readCardFile(cardFile)).oracle);

function restate(name: string): string[] {
  const source = pool.named(nameKey(name)).find((card) => card.name === name);
  const found = source && defineCard(source);
  if (found?.status === "supported") return [JSON.stringify(found.card)];
  console.log(`  skipped ${name}: ${found?.clause ?? "not in the card file"}`);
  return [];
}

for (const list of readdirSync(FOLDER).filter((file) => file.endsWith(".txt"))) {
  const names = readFileSync(`${FOLDER}/${list}`, "utf8").split(/\r?\n/).filter(Boolean);
  const lines = names.flatMap(restate);
  writeFileSync(`${FOLDER}/${list.replace(/txt$/, "json")}`, `{"cards":[\n${lines.join(",\n")}\n]}\n`);
  console.log(`${list}: ${lines.length} of ${names.length}`);
}
