import type { Game } from "../state/game.ts";
import { Aspect } from "../state/layout.ts";
import { applyLayers } from "./layers/walk.ts";

const QUIET = Aspect.OtherZones | Aspect.Graveyards | Aspect.Life | Aspect.History | Aspect.Combat;

/** Ends every change to the state. The layers run again only if a continuous effect reads one of these `Aspect`s. */
export function changed(game: Game, aspects: number): void {
  game.version++;
  if ((aspects & ~QUIET) === 0) game.quietChanges++;
  if ((game.layersRead & aspects) !== 0) applyLayers(game);
}

/** The same, for a change to the battlefield that left every source of mana as it was. */
export function changedApartFromMana(game: Game, aspects: number): void {
  game.version++;
  game.quietChanges++;
  if ((game.layersRead & aspects) !== 0) applyLayers(game);
}
