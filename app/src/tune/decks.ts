import { dirname, resolve } from "node:path";
import { InputError } from "stackwise/engine";
import { deckFile } from "../decks/load-deck.ts";
import type { Entrant, Entrants } from "../match/decks.ts";
import type { Config } from "./config.ts";

export const folderOf = ({ source }: Entrant): string => dirname(resolve(deckFile(source)));

/** The decks that meet one another: all of them, or those of each folder. */
export function groupsOf(decks: readonly Entrant[], byFolder = false): Entrant[][] {
  if (decks.length === 0) throw new InputError("invalid-decks", "none of the decks can be played");
  if (!byFolder) return [[...decks]];
  return [...new Set(decks.map(folderOf))].map((folder) => decks.filter((deck) => folderOf(deck) === folder));
}

const listOf = ({ main }: Entrant): string =>
  main
    .map(({ name }) => name)
    .sort()
    .join("\n");

/** No held-out list is trained on, even if `decks` has it too, under any name. */
export async function splitDecks(config: Config, entrants: Entrants) {
  const heldOut = await entrants.loadAll(config.heldOut, config.skipUnplayable);
  const unseen = new Set(heldOut.map(listOf));
  const all = await entrants.loadAll(config.decks, config.skipUnplayable);
  const decks = all.filter((deck) => !unseen.has(listOf(deck)));
  if (all.length > 0 && decks.length === 0)
    throw new InputError("invalid-decks", "every deck is held out, which leaves none to tune on");
  return { decks: groupsOf(decks, config.byFolder), heldOut: groupsOf(heldOut, config.byFolder) };
}
