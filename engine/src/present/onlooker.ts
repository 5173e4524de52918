import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { Zone } from "../state/layout.ts";
import { isPlayer, lastKnown, zoneOf } from "../state/objects.ts";
import type { Reader } from "../view/labels.ts";

/** Gives an object its outside id. An engine id will not do: its row tells when the card was drawn. */
export type Alias = (id: Id) => string;

/** Names objects in the order that they are first shown. One serves one seat for one game. */
export function countingAlias(): Alias {
  const given = new Map<Id, string>();
  return (id) => given.get(id) ?? (given.set(id, `c${given.size + 1}`).get(id) as string);
}

/** The seat that something is shown to. */
export interface Onlooker extends Reader {
  readonly viewer: Seat;
  readonly alias: Alias;
}

/** A face-down permanent is not hidden in this sense: everyone can point at it. */
export function isHidden(game: Game, id: Id, { viewer }: Onlooker): boolean {
  const row = lastKnown(game, id);
  return zoneOf(game, row) <= Zone.Hand && !knows(game, viewer, row);
}

/** For what is known to be in sight. */
export const outsideId = (game: Game, id: Id, { alias }: Onlooker): string =>
  isPlayer(game, id) ? `player${id}` : alias(id);

/** Null for nothing, and for a hidden card. */
export const idIfSeen = (game: Game, id: Id, onlooker: Onlooker): string | null =>
  id === NONE || isHidden(game, id, onlooker) ? null : outsideId(game, id, onlooker);

export const idsOfSeen = (game: Game, ids: readonly Id[], onlooker: Onlooker): string[] =>
  ids.flatMap((id) => idIfSeen(game, id, onlooker) ?? []);
