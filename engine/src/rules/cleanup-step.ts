import { pick, question } from "../choice/ask.ts";
import { Rule } from "../profile/bits.ts";
import { Trait } from "../profile/traits.ts";
import { evaluate } from "../query/quantity.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { Field, Zone } from "../state/layout.ts";
import { hasRule, write } from "../state/objects.ts";
import { countIn, firstIn, nextAfter, objectsIn } from "../state/zones.ts";
import { markOnly } from "./designations.ts";
import { expire } from "./durations.ts";
import { performStateBasedActions } from "./state-based.ts";
import { moveAll } from "./zone-change.ts";

const USUAL_MAXIMUM = 7;

/** CR 402.2. Changes to it apply in timestamp order (CR 613.11). */
function maximumHandSize(game: Game, seat: Seat): number {
  if (hasRule(game, seat, Rule.NoMaximumHandSize)) return Number.POSITIVE_INFINITY;
  let size = USUAL_MAXIMUM;
  for (const { modification, frame } of rulesOn(game, seat, "handSize"))
    size = evaluate(game, modification.set ?? size, frame) + (modification.add ?? 0);
  return Math.max(0, size);
}

/** CR 514. Says whether players get priority. */
export function cleanUp(game: Game): boolean {
  const seat = game.active;
  const excess = countIn(game, seat, Zone.Hand) - maximumHandSize(game, seat);
  if (excess > 0) {
    moveAll(
      game,
      pick(game, question(seat, "handSize"), objectsIn(game, seat, Zone.Hand), excess, excess),
      Zone.Graveyard,
      "discard",
    );
  }
  for (let each = 0; each < game.seats; each++) {
    heal(game, each, Zone.Battlefield);
    heal(game, each, Zone.PhasedOut);
    if (game.table.traits & Trait.Saddles) markOnly(game, each, "saddled", () => false);
  }
  expire(game, "cleanup");
  return performStateBasedActions(game) || game.pendingTriggers.length > 0;
}

function heal(game: Game, seat: Seat, zone: Zone): void {
  for (let id = firstIn(game, seat, zone); id !== NONE; id = nextAfter(game, id)) {
    write(game, id, Field.Damage, 0);
    write(game, id, Field.RegenerationShields, 0);
  }
}
