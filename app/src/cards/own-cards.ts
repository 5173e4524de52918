import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { locating, nameKey, parseJson, type SourceCard, validateCard } from "stackwise/engine";
import { homePath } from "../home.ts";

/** One file a card, as its writer gave it, so that two processes that add cards lose none. */
const ownCardsFolder = () => homePath("own-cards");

export function ownCardPath(name: string): string {
  const safe = nameKey(name).replace(
    /[^\p{L}\p{N} ,'-]/gu,
    (character) => `%${character.codePointAt(0)?.toString(16)}`,
  );
  return join(ownCardsFolder(), `${safe}.json`);
}

export async function readOwnCards(): Promise<SourceCard[]> {
  const folder = ownCardsFolder();
  if (!existsSync(folder)) return [];
  const { fromScryfall } = await import("./scryfall.ts");
  const read = (file: string): SourceCard => {
    const fields = { ...(parseJson(readFileSync(file, "utf8")) as object) };
    return ("type_line" in fields && fromScryfall(fields)) || validateCard(fields);
  };
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return files.map((name) => join(folder, name)).map((file) => locating({ file }, () => read(file)));
}
