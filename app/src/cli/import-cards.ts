import type { CardFile } from "../cards/card-file.ts";
import { saveOracleCards, saveOwnCards } from "../cards/save.ts";
import { counted } from "../format.ts";
import { homePath } from "../home.ts";
import type { SharedOptions } from "./options.ts";
import { report } from "./output.ts";

/** Stores what was read from `source`, and says so. */
export async function importCards(
  { oracle, own, skipped }: CardFile,
  source: string,
  options: SharedOptions,
): Promise<void> {
  await saveOwnCards(own, source);
  if (oracle.length > 0) await saveOracleCards(oracle);
  const result = { imported: oracle.length + own.length, skipped, folder: homePath() };
  report(options, result, () => [
    `Imported ${counted(result.imported, "card")} into ${result.folder}`,
    ...(skipped > 0
      ? [`Skipped ${counted(skipped, "object")} that cannot be in a deck, such as tokens and art cards`]
      : []),
  ]);
}
