import type { Preferences } from "../../src/games/protocol.ts";
import { recall, remember } from "../ui/storage.ts";

/** What the player has changed, in any game, holds for the next. */
export const chosenPreferences = (): Partial<Preferences> => ({ watch: true, ...recall("preferences") });

export const keepPreferences = (change: Partial<Preferences>) =>
  remember("preferences", { ...chosenPreferences(), ...change });
