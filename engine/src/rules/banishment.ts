import type { Game } from "../state/game.ts";
import { Zone } from "../state/layout.ts";
import { isIn, isPermanent } from "../state/objects.ts";
import { phaseIn } from "./phasing.ts";
import { tapAll } from "./tapping.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

/** CR 610.3, 610.4. */
export function returnBanished(game: Game): void {
  const over = game.banished.filter(({ source }) => !isPermanent(game, source) && !isIn(game, source, Zone.PhasedOut));
  if (over.length === 0) return;
  game.banished = game.banished.filter((banishment) => !over.includes(banishment));
  const phasedOut = over.map(({ card }) => card).filter((id) => isIn(game, id, Zone.PhasedOut));
  if (phasedOut.length > 0) {
    phaseIn(game, phasedOut);
    tapAll(game, phasedOut);
  }
  const stillExiled = over.filter(({ card }) => isIn(game, card, Zone.Exile));
  commitMoves(
    game,
    stillExiled.map(({ card, returnsTo }) => proposeMove(game, card, returnsTo)),
  );
}
