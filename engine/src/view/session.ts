import { faultIn } from "../choice/check.ts";
import type { Answer, Decision } from "../choice/decision.ts";
import { InputError } from "../errors.ts";
import { concede } from "../rules/outcome.ts";
import type { Game, Observer } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { Stage } from "../state/layout.ts";
import { Referee } from "./referee.ts";
import type { DeckKnowledge, SeatView } from "./seat-view.ts";
import type { Answered, Trail } from "./trail.ts";

/** Thrown through the rules code when no answer is left. A plain value, as an `Error` would cost a stack trace. */
const SUSPEND = Symbol("suspend");

export interface SessionOptions extends DeckKnowledge {
  /** Answers already given since the clean point that the game is at. */
  readonly answers?: readonly Answer[];
  /** Sees each event once, though the rules are replayed at each answer. */
  readonly observer?: Observer;
  readonly asksEveryPriority?: boolean;
  readonly asksPayment?: boolean;
}

/**
 * A game that waits for answers, for a person or a remote bot. It is a snapshot at the last clean point and the answers
 * given since: each new answer replays from the snapshot, so any decision can be cloned, saved and resumed.
 */
export class Session {
  /** The true state as of the pending decision. Give players `view(seat)` instead. */
  readonly game: Game;
  readonly options: SessionOptions;
  /** Null once the game is over. */
  decision: Decision | null = null;
  /** Whether one of the `answers` that it was made with no longer fitted, so that its question is asked again. */
  diverged = false;
  private readonly referee: Referee;
  private queued: Answer[] = [];
  private isNews = false;

  /** Takes over a game that is at a clean point, and plays it to its next decision. */
  constructor(game: Game, options: SessionOptions = {}) {
    const { answers = [], ...lasting } = options;
    const player = { simulates: true, choose: (_: SeatView, decision: Decision) => this.nextAnswer(decision) };
    this.game = game;
    this.options = lasting;
    this.referee = new Referee(game, new Array(game.seats).fill(player), options);
    game.asksEveryPriority = options.asksEveryPriority ?? false;
    game.asksPayment = options.asksPayment ?? false;
    this.run([...answers], answers.length === 0);
  }

  /** The last clean point. */
  get snapshot(): Game {
    return this.decision === null ? this.game : this.trail.snapshot;
  }

  /** The answers given since the snapshot. */
  get answers(): Answer[] {
    return this.answered.map(({ answer }) => answer);
  }

  /** The same, each with who gave it and to what. */
  get answered(): Answered[] {
    return this.decision === null ? [] : this.trail.entries.filter((entry) => entry.kind === "answer");
  }

  view(seat: Seat): SeatView {
    return this.referee.views[seat] as SeatView;
  }

  /** Plays on to the next decision. An illegal answer throws an `InputError` and changes nothing. */
  answer(answer: Answer): void {
    const fault = this.decision === null ? "the game is over" : faultIn(this.game, this.decision, answer);
    if (fault !== null) throw new InputError("illegal-answer", fault);
    const answers = [...this.answers, answer];
    this.game.copyFrom(this.trail.snapshot);
    this.run(answers, true);
  }

  concede(seat: Seat): void {
    concede(this.game, seat);
    if (this.game.stage === Stage.Over) this.decision = null;
  }

  /** An independent session at the same decision, with no observer unless one is given. */
  clone(observer?: Observer): Session {
    return new Session(this.snapshot.copy(), { ...this.options, observer, answers: this.answers });
  }

  private get trail(): Trail {
    return this.referee.trail as Trail;
  }

  /** With `isNews`, what follows the last of the answers has not been observed before. */
  private run(answers: Answer[], isNews: boolean): void {
    const { game, options } = this;
    this.queued = answers;
    this.isNews = isNews;
    this.decision = null;
    game.observe(answers.length === 0 ? (options.observer ?? null) : null);
    try {
      while (game.stage !== Stage.Over) this.referee.advance();
    } catch (thrown) {
      if (thrown !== SUSPEND) throw thrown;
    }
  }

  private nextAnswer(decision: Decision): Answer {
    const answer = this.queued.shift();
    if (answer !== undefined && (this.isNews || faultIn(this.game, decision, answer) === null)) {
      if (this.isNews && this.queued.length === 0) this.game.observe(this.options.observer ?? null);
      return answer;
    }
    this.diverged = answer !== undefined;
    this.decision = decision;
    throw SUSPEND;
  }
}
