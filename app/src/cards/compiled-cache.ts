import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Compiled, compileCard, nameKey, type OracleCard } from "stackwise/engine";
import { homePath } from "../home.ts";
import { buildId } from "../installation.ts";

/**
 * `compileCard`, remembered on disk: warming the grammar up would take a third of a short command's time. An entry
 * counts only for the build and the text that made it, and a cache that can't be read or written only costs time.
 */
export function compileWithCache(oracle: OracleCard): Compiled {
  const folder = homePath("compiled");
  const file = join(folder, `${Buffer.from(nameKey(oracle.name)).toString("hex").slice(0, 160)}.json`);
  const key = `${buildId()} ${JSON.stringify(oracle)}`;
  try {
    const kept = JSON.parse(readFileSync(file, "utf8"));
    if (kept.key === key) return kept.compiled;
  } catch {}
  const compiled = compileCard(oracle);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify({ key, compiled }));
    renameSync(`${file}.${process.pid}`, file);
  } catch {}
  return compiled;
}
