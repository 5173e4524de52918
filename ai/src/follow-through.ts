import { type Answer, type Decision, faultIn, type Game, NONE, type Seat } from "stackwise/engine";
import { cueOf, type Foreseen, type Plan } from "./policy/index.ts";

const NO_SEQUEL: readonly Foreseen[] = [];

/** Gives the rest of the plan being followed while it fits, and drops it at the first answer that does not. */
export class FollowThrough {
  private answers: readonly Answer[] = [];
  private position = 0;
  private sequel = NO_SEQUEL;
  private seat: Seat = NONE;

  start(decision: Decision, { answer, followUps, sequel = NO_SEQUEL }: Plan): Answer {
    this.answers = followUps;
    this.position = 0;
    this.sequel = sequel;
    this.seat = decision.seat;
    return answer;
  }

  drop(): void {
    this.endMove();
    this.sequel = NO_SEQUEL;
  }

  /** The move has been made, and asks for no more follow-ups. */
  endMove(): void {
    this.position = this.answers.length;
  }

  next(game: Game, decision: Decision): Answer | null {
    if (decision.kind === "priority") this.endMove();
    if (decision.seat !== this.seat) return null;
    const followUp = this.answers[this.position];
    if (followUp === undefined) return this.nextInSequel(game, decision);
    const fits = faultIn(game, decision, followUp) === null;
    this.position = fits ? this.position + 1 : this.answers.length;
    return fits ? followUp : null;
  }

  private nextInSequel(game: Game, decision: Decision): Answer | null {
    if (this.sequel.length === 0) return null;
    const { cue, answer } = this.sequel[0] as Foreseen;
    const fits = cue === cueOf(game, decision) && faultIn(game, decision, answer) === null;
    this.sequel = fits ? this.sequel.slice(1) : NO_SEQUEL;
    return fits ? answer : null;
  }
}
