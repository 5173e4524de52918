import type { Game } from "../state/game.ts";
import { applyLayers } from "./layers/walk.ts";

/** Ends every change to the state. The layers run again only if a continuous effect reads one of these `Aspect`s. */
export function changed(game: Game, aspects: number): void {
  game.version++;
  if ((game.layersRead & aspects) !== 0) applyLayers(game);
}
