import type { Command } from "commander";
import { crossTable, tournamentRun } from "stackwise/ai";
import { loadLibrary } from "../../cards/load-library.ts";
import { conduct } from "../../match/conduct.ts";
import { Entrants } from "../../match/decks.ts";
import { describeTournament } from "../../match/describe.ts";
import { addRunOptions, type RunCommandOptions, rulesFrom, skipUnplayableOption } from "../../match/options.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .description("play every deck against every other, and rate them")
    .argument("<deck...>", "deck files, folders of them, or bundled decks' names")
    .option("--gauntlet <deck>", "play only this deck against each of the others")
    .addOption(skipUnplayableOption())
    .action(async (sources: string[], options: RunCommandOptions & { gauntlet?: string }) => {
      const library = await loadLibrary(options);
      const entrants = new Entrants(library);
      const gauntlet = options.gauntlet === undefined ? undefined : await entrants.load(options.gauntlet);
      const decks = (await entrants.loadAll(sources, options.skipUnplayable)).filter((deck) => deck !== gauntlet);
      await conduct(command, {
        run: tournamentRun({ ...(await rulesFrom(options, entrants, library)), decks, gauntlet }),
        conclude(standings) {
          const table = crossTable(standings);
          const lines = describeTournament({ ...standings.summary(), ...table }, gauntlet !== undefined);
          return { findings: table, lines: [...lines, `Piloted by ${options.agent}`] };
        },
      });
    });
}
