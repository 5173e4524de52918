import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { isPlayer, lastControllerOf, zoneOf } from "../state/objects.ts";
import { announce } from "./triggers.ts";

/** CR 700.13, for a spell or ability that has just been put on the stack, other than a copy. */
export function announceCrime(game: Game, { targets, controller, entry }: Frame): void {
  const isVictim = (id: Id) =>
    isPlayer(game, id)
      ? id !== controller
      : zoneOf(game, id) !== Zone.Exile && lastControllerOf(game, id) !== controller;
  if (targets.some((group) => group.some(isVictim))) announce(game, "crime", entry, NONE, controller);
}
