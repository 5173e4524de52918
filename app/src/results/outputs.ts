import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { RunRound, Standings } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import writeFileAtomic from "write-file-atomic";
import { type Results, reportPage } from "../report/report.ts";
import { ResultsFolder } from "./folder.ts";

const SUMMARY = { format: "stackwise-summary", version: 1 };

export interface Outputs {
  append(rounds: readonly RunRound[]): void;
  /** Returns lines that say what was written. */
  finish(results: Results): Promise<string[]>;
}

/** A long run must not end by finding that it has nowhere to write. */
function prepareFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  accessSync(dirname(file), constants.W_OK);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError("invalid-option", "a folder, where --report needs a file's name", { file });
}

/** The files that `--out` and `--report` ask for. Opening them resumes the standings. */
export async function openOutputs(
  { out, report }: { out?: string; report?: string },
  standings: Standings,
): Promise<Outputs> {
  if (report !== undefined) prepareFor(report);
  const folder = out === undefined ? undefined : await ResultsFolder.open(out, standings);
  return {
    append: (rounds) => folder?.append(rounds),
    async finish(results) {
      const page = reportPage(standings.run, results);
      const pages = [folder?.path("report"), report].filter((file) => file !== undefined);
      if (folder) await writeFileAtomic(folder.path("summary"), `${JSON.stringify({ ...SUMMARY, ...results })}\n`);
      for (const file of pages) await writeFileAtomic(file, page);
      return [...(folder ? [`Results in ${out}`] : []), `Report in ${pages.at(-1)}`];
    },
  };
}
