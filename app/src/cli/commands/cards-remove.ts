import { existsSync, rmSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "stackwise/engine";
import { ownCardPath } from "../../cards/own-cards.ts";
import type { SharedOptions } from "../options.ts";
import { report } from "../output.ts";

export function define(command: Command): void {
  command
    .description("remove a card that you added")
    .argument("<name...>", "the card's full name")
    .action((words: string[], options: SharedOptions) => {
      const name = words.join(" ");
      const file = ownCardPath(name);
      if (!existsSync(file)) throw new InputError("unknown-card", `you have added no card named "${name}"`);
      rmSync(file);
      report(options, { removed: name }, () => `Removed ${name}`);
    });
}
