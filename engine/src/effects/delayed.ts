import type { Effect, Of } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NO_IDS } from "../state/ids.ts";

/** CR 603.7. The frame goes with it, so it can still name this ability's targets and results. */
export function startDelay(game: Game, node: Of<Effect, "delay">, frame: Frame): void {
  // When it was set up, for an instruction to transform (CR 701.27f).
  const own = frame.copy();
  own.record("delay", NO_IDS, game.clock);
  game.delayed = [
    ...game.delayed,
    {
      event: node.event,
      effects: node.effects,
      once: !(node.thisTurn || node.untilYourNextTurn) || node.nextOnly === true,
      notThisTurn: node.notThisTurn === true,
      frame: own,
      duration: node.thisTurn ? "endOfTurn" : node.untilYourNextTurn ? "yourNextTurn" : null,
      turn: game.turn,
    },
  ];
}
