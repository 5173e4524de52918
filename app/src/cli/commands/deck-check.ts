import type { Command } from "commander";
import { type CardLibrary, InputError } from "stackwise/engine";
import { loadLibrary } from "../../cards/load-library.ts";
import { checkDeck, type DeckCheck } from "../../decks/check.ts";
import { FORMATS, type Format, parseFormat } from "../../decks/legality.ts";
import { readDeckList } from "../../decks/load-deck.ts";
import { counted } from "../../format.ts";
import type { SharedOptions } from "../options.ts";
import { EXIT, printError, report } from "../output.ts";

type Checked = DeckCheck & { file: string; error?: InputError };

/** A file that cannot be read does not hide the results of the others. */
async function checkFile(file: string, library: CardLibrary, format?: Format): Promise<Checked> {
  try {
    return { file, ...checkDeck(await readDeckList(file, library), library, format) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(`error: ${error.message}`);
    return { file, ...checkDeck({ main: [] }, library), problems: [], warnings: [], error };
  }
}

function describe(
  { file, name, size, playable, legal, problems, warnings, error }: Checked,
  format?: Format,
): string[] {
  if (error) return [`${file}: not read`];
  const verdicts = [playable ? "playable" : "not playable"];
  if (format)
    verdicts.push(legal === null ? `legality in ${format} not known` : `${legal ? "" : "not "}legal in ${format}`);
  return [
    `${file}${name === file ? "" : ` (${name})`}: ${counted(size.main, "card")}, ${size.sideboard} in the sideboard: ${verdicts.join(", ")}`,
    ...problems.map(({ message }) => `  ${message}`),
    ...warnings.map((warning) => `  warning: ${warning}`),
  ];
}

export function define(command: Command): void {
  command
    .description("read decks, and report their size, legality, and unknown or unsupported cards")
    .argument("<deck...>", "deck files or bundled decks' names; - for standard input")
    .option("--format <format>", `check legality: ${FORMATS.join(", ")}`, parseFormat)
    .action(async (files: string[], options: SharedOptions & { format?: Format }) => {
      const library = await loadLibrary(options);
      const decks: Checked[] = [];
      for (const file of files) decks.push(await checkFile(file, library, options.format));
      if (decks.some(({ error }) => error)) process.exitCode = EXIT.badInput;
      else if (decks.some(({ playable, legal }) => !playable || (options.format && !legal)))
        process.exitCode = EXIT.failed;
      report(options, { decks }, () => decks.flatMap((deck) => describe(deck, options.format)));
    });
}
