import type { Answer, Seat } from "stackwise/engine";
import type { AnswerRequest, Judgement, Preferences } from "./protocol.ts";

/** An answer to the engine. With neither `request` nor `thoughts`, it was automatic or followed from an AI's move. */
export interface Answered {
  kind: "answer";
  seat: Seat;
  answer: Answer;
  /** As a client sent it. */
  request?: AnswerRequest;
  /** What an AI weighed, the move that it made first. */
  thoughts?: Judgement[];
}

/** A game is its setup and a list of these, which only grows: an undo is an entry too. */
export type JournalEntry =
  | Answered
  | { kind: "undo"; seat: Seat }
  | { kind: "concede"; seat: Seat }
  | { kind: "preferences"; seat: Seat; preferences: Preferences };
