import { statSync } from "node:fs";
import type { Command } from "commander";
import { parseCardFile } from "../../cards/card-file.ts";
import { fileLabel, readChunks } from "../../files.ts";
import { importCards } from "../import-cards.ts";
import type { SharedOptions } from "../options.ts";
import { type Progress, withProgress } from "../progress.ts";

async function* tracked(file: string, progress: Progress): AsyncGenerator<Uint8Array> {
  let size: number | undefined;
  let bytes = 0;
  for await (const chunk of readChunks(file)) {
    size ??= statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    bytes += chunk.length;
    progress.update(bytes, Math.max(bytes, size));
    yield chunk;
  }
}

export function define(command: Command): void {
  command
    .description("replace the imported cards with those of a file")
    .argument("<file>", "Scryfall bulk data or MTGJSON AtomicCards, gzipped or not; - for standard input")
    .action(async (file: string, options: SharedOptions) => {
      const cards = await withProgress("Reading", (progress) =>
        parseCardFile(tracked(file, progress), fileLabel(file)),
      );
      await importCards(cards, fileLabel(file), options);
    });
}
