import { inFull } from "../profile/full-pattern.ts";
import { matchesEvent } from "../query/events.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import type { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";

/** How often an event triggers an ability that waits for it (CR 603.2d). A delayed ability has no source here. */
export function timesTriggered(game: Game, event: GameEvent, source: Id): number {
  const suppressors = [
    ...rulesOn(game, game.active, "noTriggers"),
    ...(source === NONE ? [] : rulesOn(game, source, "noTriggers")),
  ];
  const isSuppressed = suppressors.some(({ modification, frame }) =>
    matchesEvent(game, inFull(modification.event), event, frame),
  );
  if (isSuppressed) return 0;
  if (source === NONE) return 1;
  const additional = rulesOn(game, source, "triggersAgain").filter(
    ({ modification, frame }) => !modification.event || matchesEvent(game, inFull(modification.event), event, frame),
  );
  return 1 + additional.length;
}
