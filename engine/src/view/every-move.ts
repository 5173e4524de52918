import type { Move, PriorityDecision } from "../choice/decision.ts";
import { manaMoves } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { objectsIn } from "../state/zones.ts";

/** The mana abilities of a seat's permanents, which a priority accepts though it does not list them. */
export const manualMana = (game: Game, seat: Seat): Move[] =>
  objectsIn(game, seat, Zone.Battlefield).flatMap((id) => manaMoves(game, seat, id));

export const everyMove = (game: Game, { seat, moves }: PriorityDecision): Move[] => [
  ...moves,
  ...manualMana(game, seat),
];
