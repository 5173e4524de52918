import type { Command } from "commander";

export interface CommandModule {
  /** Gives the command its description, arguments, options and action. */
  define(command: Command): void;
}

/** Every command, in the order of the help. Only the one that is run is loaded, so none slows another's start. */
export const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  "cards schema": () => import("./commands/cards-schema.ts"),
};

/** What the first word of a two-word command stands for. */
export const GROUPS: Record<string, string> = {
  cards: "import, add and inspect cards",
  deck: "list and check decks",
};
