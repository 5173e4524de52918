import {
  type Answer,
  advance,
  availableMana,
  type Chooser,
  type Decision,
  type Game,
  isOver,
  NONE,
  passPriority,
  type Seat,
  Stage,
} from "stackwise/engine";
import { rankedChoices, type Scored } from "./alternatives.ts";
import { isChoice } from "./choices.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import type { Parameters } from "./parameters.ts";
import { advanceOrPass, quickAnswer } from "./playout.ts";
import { standing } from "./standing.ts";

/** An answer with the choices that follow from it, and where it leaves the seat when the turn ends. */
export interface Line {
  readonly answers: readonly Answer[];
  readonly standing: number;
  readonly mana: number;
}

/** Which answers to a move's choices are tried besides the likeliest. */
interface Width {
  readonly answers: number;
  /** How many points worse than the likeliest one may look. */
  readonly margin: number;
  /** Whether the ways to pay are tried too. */
  readonly costs: boolean;
}

const SINGLE: Width = { answers: 1, margin: 0, costs: false };
export const NARROW: Width = { answers: 2, margin: 2, costs: false };
export const WIDE: Width = { answers: 5, margin: Number.POSITIVE_INFINITY, costs: true };

/** Trials never nest, so they share one copy. */
let scratch: Game | null = null;

/** Plays to the next clean point on the shared copy. */
export function beginTrial(from: Game, chooser: Chooser): Game {
  const game = scratch?.seats === from.seats ? scratch.copyFrom(from) : from.copy();
  scratch = game;
  game.chooser = chooser;
  advance(game);
  return game;
}

/** Only `actor`, which may be `NONE`, is offered priority. */
export function finishTurn(game: Game, turn: number, actor: Seat): void {
  while (game.turn === turn && !isOver(game)) {
    if (game.stage === Stage.Priority && game.priority !== actor) passPriority(game);
    else advanceOrPass(game);
  }
}

/** Plays answers through the real engine on a copy, and then the rest of the turn, in which the opponent casts nothing. */
class Trial implements Chooser {
  readonly given: Answer[] = [];
  /** Other ways that the announcement could have gone. */
  readonly forks: Answer[][] = [];
  private readonly seat: Seat;
  private readonly parameters: Parameters;
  private readonly readsStack: boolean;
  private readonly planned: readonly Answer[];
  private readonly width: Width;
  private readonly onward: Parameters | null;
  private isAnnouncing = true;

  constructor(
    { seat, parameters, readsStack }: Outlook,
    planned: readonly Answer[],
    width: Width,
    onward: Parameters | null,
  ) {
    this.seat = seat;
    this.parameters = parameters;
    this.readsStack = readsStack;
    this.planned = planned;
    this.width = width;
    this.onward = onward;
  }

  choose(game: Game, decision: Decision): Answer {
    const isMine = decision.seat === this.seat;
    if (isMine && this.isAnnouncing) {
      const answer = this.planned[this.given.length] ?? this.fork(game, decision);
      this.given.push(answer);
      return answer;
    }
    return quickAnswer(outlookOf(game, decision.seat, (isMine && this.onward) || this.parameters), decision, null);
  }

  private fork(game: Game, decision: Decision): Answer {
    const outlook = outlookOf(game, this.seat, this.onward ?? this.parameters, this.readsStack);
    const { answers, margin, costs } = this.width;
    if (answers === 1 || !isChoice(decision)) return quickAnswer(outlook, decision, null);
    if (!costs && decision.purpose === "choose") return quickAnswer(outlook, decision, null);
    const [best, ...others] = rankedChoices(outlook, decision, answers) as [Scored, ...Scored[]];
    for (const { answer, score } of others) if (score >= best.score - margin) this.forks.push([...this.given, answer]);
    return best.answer;
  }

  /** Gives the planned answers, and stops with the move on the stack. */
  announce(from: Game): Game {
    const game = beginTrial(from, this);
    this.isAnnouncing = false;
    return game;
  }

  play(from: Game): Line {
    const before = availableMana(from, this.seat);
    const game = this.announce(from);
    const mana = Math.max(0, before - availableMana(game, this.seat));
    finishTurn(game, from.turn, this.onward === null ? NONE : this.seat);
    const outlook = outlookOf(game, this.seat, this.parameters);
    return { answers: this.given, mana, standing: standing(outlook) };
  }
}

/** One line, which the quick policy starts if there are no `answers`. The seat does nothing more in the turn but fight, unless `onward` gives it parameters to play on by. */
export const tryLine = (outlook: Outlook, answers: readonly Answer[], onward: Parameters | null = null): Line =>
  new Trial(outlook, answers, SINGLE, onward).play(outlook.game);

/** A copy of the game just after a move has been announced. */
export const announce = (outlook: Outlook, answers: readonly Answer[]): Game =>
  new Trial(outlook, answers, SINGLE, null).announce(outlook.game).copy();

/** The ways to announce a move, the likeliest first. */
export function tryMove(outlook: Outlook, answer: Answer, width: Width): Line[] {
  const lines: Line[] = [];
  const waiting = [[answer]];
  for (const planned of waiting) {
    const trial = new Trial(outlook, planned, width, null);
    lines.push(trial.play(outlook.game));
    if (lines.length >= 2 * width.answers) break;
    waiting.push(...trial.forks);
  }
  return lines;
}
