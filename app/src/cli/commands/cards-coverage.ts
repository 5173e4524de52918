import type { Command } from "commander";
import { type CardLibrary, compileCard, isTextCard } from "stackwise/engine";
import { compileInThreads } from "../../cards/compile-in-threads.ts";
import { type Coverage, measureCoverage } from "../../cards/coverage.ts";
import { loadLibrary } from "../../cards/load-library.ts";
import { readCardLine } from "../../decks/card-line.ts";
import { readText } from "../../files.ts";
import { counted, shareOf, whole } from "../../format.ts";
import { type SharedOptions, wholeNumber } from "../options.ts";
import { report } from "../output.ts";
import { withProgress } from "../progress.ts";

const MAX_NAMES_MEGABYTES = 4;

async function readNames(file: string, library: CardLibrary): Promise<string[]> {
  const lines = (await readText(file, MAX_NAMES_MEGABYTES)).split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => line && !/^(#|\/\/)/.test(line)).map((line) => readCardLine(line, library).name);
}

function describe({ total, supported, unsupported, unknown, clauses }: Coverage, top: number): string[] {
  const lines = [`${whole(supported)} of ${counted(total, "card")} supported (${shareOf(supported, total)})`];
  if (unknown.length > 0)
    lines.push(`${counted(unknown.length, "unknown name")}: \`stackwise cards update\` downloads every card`);
  if (unsupported.length <= top) return [...lines, ...unsupported.map(({ name, clause }) => `  ${name}: ${clause}`)];
  if (clauses.length > 0) lines.push("", "Commonest blocking clauses:");
  return [...lines, ...clauses.map(({ clause, cards }) => `${String(cards).padStart(6)}  ${clause}`)];
}

export function define(command: Command): void {
  command
    .description("count the cards that are supported, and show what blocks the others")
    .option("--names <file>", "only these cards, one name a line")
    .option("--top <n>", "how many blocking clauses to list", wholeNumber(0), 25)
    .action(async (options: SharedOptions & { names?: string; top: number }) => {
      let clauses = new Map<string, string | null>();
      const library = await loadLibrary(options, (card) => {
        const clause = clauses.get(card.name);
        return typeof clause === "string" ? { supported: false, clause } : compileCard(card);
      });
      const names = options.names === undefined ? library.names() : await readNames(options.names, library);
      const coverage = await withProgress("Compiling", async ({ update }) => {
        const texts = names.flatMap((name) => library.source(name) ?? []).filter(isTextCard);
        clauses = await compileInThreads(texts, update);
        const isSupported = (name: string) => clauses.get(name) === null;
        return measureCoverage(
          library,
          names,
          options.top,
          clauses.size > 0 ? { isSupported } : { onProgress: update },
        );
      });
      report(options, coverage, () => describe(coverage, options.top));
    });
}
