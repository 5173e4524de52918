import { Command } from "commander";
import { wholeNumber } from "../app/src/cli/options.ts";

export interface CheckOptions {
  cards?: string;
  seed: number;
}

/** The command line that the checking tools share. `script` is the tool's name in `package.json`. */
export const checkCommand = (script: string, description: string): Command =>
  new Command(`npm run ${script} --`)
    .description(description)
    .option("--cards <file>", "use this card file, as if imported")
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0), 1);
