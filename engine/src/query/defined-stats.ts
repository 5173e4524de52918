import { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { Zone } from "../state/layout.ts";
import { ownerOf, profileOf, zoneOf } from "../state/objects.ts";
import { evaluate } from "./quantity.ts";

/** The layers leave libraries alone, so there a characteristic-defining ability is worked out when asked (CR 604.3). */
export function definedInLibrary(game: Game, id: Id, stat: "power" | "toughness"): number | null {
  if (zoneOf(game, id) !== Zone.Library) return null;
  for (const { ability } of profileOf(game, id).statics) {
    if (!ability.defining || ability.condition) continue;
    for (const change of ability.modifications) {
      const quantity = change.kind === "setStats" ? change[stat] : undefined;
      if (quantity !== undefined) return evaluate(game, quantity, new Frame(id, ownerOf(game, id)));
    }
  }
  return null;
}
