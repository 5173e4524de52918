import { type Command, Option } from "commander";
import { downloadOracleCards } from "../../cards/download.ts";
import { importCards } from "../import-cards.ts";
import type { SharedOptions } from "../options.ts";
import { withProgress } from "../progress.ts";

export function define(command: Command): void {
  command
    .description("download every card's text from Scryfall")
    .addOption(
      new Option("--api <url>", "Scryfall's API, or a mirror of it")
        .env("STACKWISE_SCRYFALL_API")
        .default("https://api.scryfall.com"),
    )
    .action(async (options: SharedOptions & { api: string }) => {
      const cards = await withProgress("Downloading", (progress) =>
        downloadOracleCards(options.api, (bytes, total) =>
          progress.update(bytes, total, `${(bytes / 1e6).toFixed(1)} MB`),
        ),
      );
      await importCards({ ...cards, own: [] }, options.api, options);
    });
}
