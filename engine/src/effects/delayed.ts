import type { Effect, Of } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";

/** CR 603.7. The frame goes with it, so it can still name this ability's targets and results. */
export function startDelay(game: Game, node: Of<Effect, "delay">, frame: Frame): void {
  game.delayed = [
    ...game.delayed,
    {
      event: node.event,
      effects: node.effects,
      once: !(node.thisTurn || node.untilYourNextTurn) || node.nextOnly === true,
      notThisTurn: node.notThisTurn === true,
      frame: frame.copy(),
      duration: node.thisTurn ? "endOfTurn" : node.untilYourNextTurn ? "yourNextTurn" : null,
      turn: game.turn,
    },
  ];
}
