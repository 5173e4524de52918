import type { Command } from "commander";
import { bundledDecks } from "../../decks/bundled.ts";
import type { SharedOptions } from "../options.ts";
import { report } from "../output.ts";

export function define(command: Command): void {
  command.description("list the bundled decks").action((options: SharedOptions) => {
    const decks = bundledDecks();
    report(options, { decks }, () => decks.map(({ name, description }) => `${name.padEnd(10)}${description}`));
  });
}
