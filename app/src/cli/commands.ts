import type { Command } from "commander";

export interface CommandModule {
  /** Gives the command its description, arguments, options and action. */
  define(command: Command): void;
}

export type Commands = Record<string, () => Promise<CommandModule>>;

/** Every command, in the order of the help. Only the one that is run is loaded, so none slows another's start. */
export const COMMANDS: Commands = {
  match: () => import("./commands/match.ts"),
  decide: () => import("./commands/decide.ts"),
  tournament: () => import("./commands/tournament.ts"),
  compare: () => import("./commands/compare.ts"),
  sprt: () => import("./commands/sprt.ts"),
  tune: () => import("./commands/tune.ts"),
  replay: () => import("./commands/replay.ts"),
  play: () => import("./commands/play.ts"),
  serve: () => import("./commands/serve.ts"),
  worker: () => import("./commands/worker.ts"),
  scenario: () => import("./commands/scenario.ts"),
  reach: () => import("./commands/reach.ts"),
  "deck list": () => import("./commands/deck-list.ts"),
  "deck check": () => import("./commands/deck-check.ts"),
  "cards update": () => import("./commands/cards-update.ts"),
  "cards import": () => import("./commands/cards-import.ts"),
  "cards add": () => import("./commands/cards-add.ts"),
  "cards remove": () => import("./commands/cards-remove.ts"),
  "cards show": () => import("./commands/cards-show.ts"),
  "cards coverage": () => import("./commands/cards-coverage.ts"),
  "cards schema": () => import("./commands/cards-schema.ts"),
};
