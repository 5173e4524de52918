import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { installedPath } from "../installation.ts";

export interface BundledDeck {
  name: string;
  /** The comment on the file's first line. */
  description: string;
  file: string;
}

export function bundledDecks(): BundledDeck[] {
  return readdirSync(installedPath("decks"))
    .filter((entry) => entry.endsWith(".txt"))
    .sort()
    .map((entry) => {
      const file = installedPath("decks", entry);
      return {
        name: basename(entry, ".txt"),
        description: /^# (.*)/.exec(readFileSync(file, "utf8"))?.[1] ?? "",
        file,
      };
    });
}

export const bundledNames = (): string[] => bundledDecks().map(({ name }) => name);

/** In any letter case. */
export const bundledDeck = (asked: string): BundledDeck | undefined =>
  bundledDecks().find(({ name }) => name === asked.trim().toLowerCase());
