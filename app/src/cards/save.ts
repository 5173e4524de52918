import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { cardError, defineCard, InputError, printedName, type SourceCard, type TextCard } from "stackwise/engine";
import writeFileAtomic from "write-file-atomic";
import { ownCardPath } from "./own-cards.ts";
import { serializeStore, storePath } from "./store.ts";

async function replaceFile(file: string, content: string | Buffer): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFileAtomic(file, content);
  } catch (error) {
    throw new InputError("unwritable-file", `cannot be written, and is as it was: ${(error as Error).message}`, {
      file,
    });
  }
}

/** Replaces the imported cards in one step: a failure leaves the old ones. */
export const saveOracleCards = (cards: readonly TextCard[]) => replaceFile(storePath(), serializeStore(cards));

/** Saves none unless all are supported. `file` is where they came from. */
export async function saveOwnCards(cards: readonly SourceCard[], file: string): Promise<void> {
  const refused = cards.map((card) => defineCard(card)).find((found) => found.status === "unsupported");
  if (refused) throw cardError(refused, { file });
  for (const card of cards) await replaceFile(ownCardPath(printedName(card)), `${JSON.stringify(card, null, 2)}\n`);
}
