import { sameText } from "../profile/same-text.ts";
import { holds } from "../query/condition.ts";
import type { Game } from "../state/game.ts";
import { profileOf } from "../state/objects.ts";
import type { PendingTrigger } from "../state/records.ts";
import { frameOf, worksWhereItIs } from "./listeners.ts";

/** CR 603.8: each triggers as soon as its state holds, and not again until it has left the stack. */
export function checkStateTriggers(game: Game): void {
  for (const source of game.watching) {
    for (const trigger of profileOf(game, source).triggers) {
      if (trigger.on !== "state" || !worksWhereItIs(game, source, trigger)) continue;
      const { effects, condition = null } = trigger.ability;
      const isThis = (other: PendingTrigger) => other.frame.source === source && sameText(other.effects, effects);
      if (game.pendingTriggers.some(isThis) || game.stack.some(isThis)) continue;
      const frame = frameOf(game, source);
      if ([trigger.pattern.while, condition].every((test) => !test || holds(game, test, frame)))
        game.pendingTriggers.push({ effects, condition, frame });
    }
  }
}
