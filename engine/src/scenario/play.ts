import { STEPS } from "../card/index.ts";
import { locating } from "../errors.ts";
import type { CardLibrary } from "../library/index.ts";
import { advance } from "../rules/advance.ts";
import { legalMoves } from "../rules/move-list.ts";
import type { Game } from "../state/game.ts";
import { Stage } from "../state/layout.ts";
import { finderOf, withInlineCards } from "./cards.ts";
import { type PositionOptions, type Setup, setupOf } from "./position.ts";
import { References } from "./references.ts";
import type { Scenario } from "./scenario-schema.ts";
import { ScriptChooser } from "./script.ts";
import { isPast } from "./timeline.ts";
import type { Way } from "./ways.ts";

/** How many ways of making the open decisions are tried. */
export const MOST_WAYS = 500;

export function setUp({ position, cards }: Scenario, library: CardLibrary, options: PositionOptions): Setup {
  const find = withInlineCards(cards, finderOf(library));
  return locating({ path: "position" }, () => setupOf(position, find, options));
}

/** One play of a scenario's script. */
export class Performance {
  readonly setup: Setup;
  readonly game: Game;
  readonly references = new References();
  readonly script: ScriptChooser;
  /** Whether ways of paying mana are decisions. */
  asksPayment = () => true;
  readonly #stop: Scenario["stop"];

  constructor(scenario: Scenario, setup: Setup, way: Way) {
    this.setup = setup;
    this.#stop = scenario.stop;
    this.script = new ScriptChooser(scenario, this.references, way, setup.recorded.answers);
    this.game = locating({ path: "position" }, () => setup.start(this.script, this.references));
    this.game.asksEveryPriority = true;
  }

  /** Call at each clean point, before going on. Says whether it is time for the check. */
  isAtCheck(): boolean {
    const { game, script } = this;
    const stop = this.#stop;
    script.update(game);
    game.asksPayment = script.isReplaying ? this.setup.recorded.asksPayment : this.asksPayment();
    if (script.isReplaying && game.stage !== Stage.Over) return false;
    if (game.stage === Stage.Over) return true;
    if (stop && isPast(game, { turn: stop.turn, step: STEPS.indexOf(stop.step) })) return true;
    if (game.stage !== Stage.Priority) return false;
    script.takeIdleSteps(game, { kind: "priority", seat: game.priority, moves: legalMoves(game, game.priority) });
    return !stop && script.isUsedUp(game);
  }

  /** Throws a `ScriptFailure` if the script cannot be followed. */
  playToCheck(step: (game: Game) => void = advance): void {
    while (!this.isAtCheck()) step(this.game);
    this.script.checkAllTaken(this.game);
  }
}
