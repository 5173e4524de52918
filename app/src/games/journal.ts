import type { Answer, Seat } from "stackwise/engine";
import type { AnswerRequest, Preferences, Review } from "./protocol.ts";

/** What the review says of an answer. It is kept in words, so that the review needs no replay. */
export interface Remark extends Omit<Review["moves"][number], "seat" | "decision"> {
  /** The answer is part of a half-made move. */
  continues: boolean;
}

/** An answer to the engine. With neither `request` nor `remark`, it was automatic or followed from an AI's move. */
export interface Answered {
  kind: "answer";
  seat: Seat;
  answer: Answer;
  /** As a client sent it. */
  request?: AnswerRequest;
  remark?: Remark;
}

/** A game is its setup and a list of these, which only grows: an undo is an entry too. */
export type JournalEntry =
  | Answered
  /** `length` answers stand after it. */
  | { kind: "undo"; seat: Seat; length: number }
  | { kind: "concede"; seat: Seat }
  | { kind: "preferences"; seat: Seat; preferences: Preferences };

/** The answers that stand. */
export function lineOf(journal: readonly JournalEntry[]): Answered[] {
  const line: Answered[] = [];
  for (const entry of journal) {
    if (entry.kind === "answer") line.push(entry);
    else if (entry.kind === "undo") line.length = entry.length;
  }
  return line;
}
