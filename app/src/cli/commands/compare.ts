import type { Command } from "commander";
import { type Both, comparisonRun, Differences } from "stackwise/ai";
import { InputError } from "stackwise/engine";
import { loadLibrary } from "../../cards/load-library.ts";
import { conduct } from "../../match/conduct.ts";
import { type Entrant, Entrants } from "../../match/decks.ts";
import { changesIn, describeComparison } from "../../match/describe.ts";
import { addRunOptions, type RunCommandOptions, rulesFrom, skipUnplayableOption } from "../../match/options.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .description("play two versions of a deck against one field on the same deals, and measure the difference")
    .argument("<deck>", "the deck as it is")
    .argument("<changed-deck>", "the deck as changed")
    .argument("<field...>", "the opponents: deck files, folders of them, or bundled decks' names")
    .addOption(skipUnplayableOption())
    .action(async (before: string, after: string, sources: string[], options: RunCommandOptions) => {
      const library = await loadLibrary(options);
      const entrants = new Entrants(library);
      const versions: Both<Entrant> = [await entrants.load(before), await entrants.load(after)];
      if (versions[0] === versions[1]) throw new InputError("invalid-decks", "the two versions are the same file");
      const field = await entrants.loadAll(sources, options.skipUnplayable);
      const run = comparisonRun({ ...(await rulesFrom(options, entrants, library)), versions, field });
      const differences = new Differences(run);
      await conduct(command, {
        run,
        readers: [differences],
        conclude() {
          const result = differences.result();
          const lines = [changesIn(run), "", ...describeComparison(result), `Piloted by ${options.agent}`];
          return { findings: result, lines };
        },
      });
    });
}
