import { type Answer, type Decision, faultIn, type Game, NONE, type Seat } from "stackwise/engine";
import type { Plan } from "./policy/index.ts";

/** Gives the follow-ups of the move being made while they fit, and drops them at the first that does not. */
export class FollowThrough {
  private answers: readonly Answer[] = [];
  private position = 0;
  private seat: Seat = NONE;

  start(decision: Decision, { answer, followUps }: Plan): Answer {
    this.answers = followUps;
    this.position = 0;
    this.seat = decision.seat;
    return answer;
  }

  clear(): void {
    this.position = this.answers.length;
  }

  next(game: Game, decision: Decision): Answer | null {
    const answer = this.answers[this.position];
    if (answer === undefined || (decision.seat !== this.seat && decision.kind !== "priority")) return null;
    if (decision.kind !== "priority" && faultIn(game, decision, answer) === null) {
      this.position++;
      return answer;
    }
    this.clear();
    return null;
  }
}
