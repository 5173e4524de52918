import type { Command } from "commander";
import { printedName } from "stackwise/engine";
import { readCardFile } from "../../cards/card-file.ts";
import { saveOwnCards } from "../../cards/save.ts";
import { fileLabel } from "../../files.ts";
import type { SharedOptions } from "../options.ts";
import { report } from "../output.ts";

export function define(command: Command): void {
  command
    .description("add cards of your own, which imports and updates leave alone")
    .argument("<file>", "card definitions as JSON, or cards as rules text; - for standard input")
    .action(async (file: string, options: SharedOptions) => {
      const { oracle, own } = await readCardFile(file);
      const cards = [...oracle, ...own];
      await saveOwnCards(cards, fileLabel(file));
      const added = cards.map(printedName);
      report(options, { added }, () => added.map((name) => `Added ${name}`));
    });
}
