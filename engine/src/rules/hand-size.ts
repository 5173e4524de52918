import { Rule } from "../profile/bits.ts";
import { evaluate } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { hasRule } from "../state/objects.ts";

const USUAL_MAXIMUM = 7;

/** CR 402.2. Changes to it apply in timestamp order (CR 613.11). */
export function maximumHandSize(game: Game, seat: Seat): number {
  if (hasRule(game, seat, Rule.NoMaximumHandSize)) return Number.POSITIVE_INFINITY;
  let size = USUAL_MAXIMUM;
  for (const { modification, frame } of rulesOn(game, seat, "handSize"))
    size = evaluate(game, modification.set ?? size, frame) + (modification.add ?? 0);
  return Math.max(0, size);
}
