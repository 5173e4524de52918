import type { Answer, Chooser, Decision } from "../choice/decision.ts";
import { advance, playToEnd } from "../rules/advance.ts";
import type { Game } from "../state/game.ts";
import { Stage } from "../state/layout.ts";
import { type DeckKnowledge, SeatView } from "./seat-view.ts";
import { Trail } from "./trail.ts";

/** Whoever answers a seat's decisions. Answers are trusted: check those from outside with `faultIn`. */
export interface Player {
  choose(view: SeatView, decision: Decision): Answer;
  /** It asks its view for situations, so the referee must keep a trail. */
  readonly simulates?: boolean;
}

export interface RefereeOptions extends DeckKnowledge {
  /** Sees each answer before the game acts on it. */
  readonly onAnswer?: (decision: Decision, answer: Answer) => void;
}

/** Runs a game among players who each see only their own view. */
export class Referee implements Chooser {
  readonly game: Game;
  readonly trail: Trail | null;
  readonly views: readonly SeatView[];
  private readonly players: readonly Player[];
  private readonly onAnswer: RefereeOptions["onAnswer"];

  constructor(game: Game, players: readonly Player[], options: RefereeOptions = {}) {
    this.game = game;
    this.players = players;
    this.onAnswer = options.onAnswer;
    this.trail = players.some((player) => player.simulates) ? new Trail(game) : null;
    this.views = players.map((_, seat) => new SeatView(game, seat, this.trail, options));
    game.chooser = this;
    game.chance = this.trail;
  }

  choose(_game: Game, decision: Decision): Answer {
    const { seat } = decision;
    const answer = (this.players[seat] as Player).choose(this.views[seat] as SeatView, decision);
    this.trail?.answered(decision, answer);
    this.onAnswer?.(decision, answer);
    return answer;
  }

  /** To the next clean point. */
  advance(): void {
    this.trail?.mark(this.game);
    advance(this.game);
  }

  play(): void {
    if (this.trail === null) playToEnd(this.game);
    else while (this.game.stage !== Stage.Over) this.advance();
  }
}
