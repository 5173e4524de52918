import { CardLibrary, type compileCard, printedName } from "stackwise/engine";
import { readOwnCards } from "./own-cards.ts";
import { openStore } from "./store.ts";

/** The starter catalog, the user's own cards and the imported ones. A `cards` file stands in as if it had been imported. */
export async function loadLibrary(
  options: { cards?: string | undefined } = {},
  compile?: typeof compileCard,
): Promise<CardLibrary> {
  const saved = await readOwnCards();
  if (options.cards === undefined) return new CardLibrary({ oracle: openStore(), own: saved, compile });
  const { readCardFile } = await import("./card-file.ts");
  const { oracle, own } = await readCardFile(options.cards);
  const newest = new Map([...saved, ...own].map((card) => [printedName(card), card]));
  return new CardLibrary({ oracle: oracle.length > 0 ? oracle : openStore(), own: [...newest.values()], compile });
}
