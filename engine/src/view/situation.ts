import type { CardDefinition } from "../card/index.ts";
import type { Answer, Decision } from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { maskedCopy } from "./mask.ts";
import { type Pin, pinsOf, type Trail } from "./trail.ts";

/** What a seat saw of a `TrailEntry`. Another seat's secret answer is null. */
export type Witnessed =
  | { readonly kind: "answer"; readonly seat: Seat; readonly to: Decision["kind"]; readonly answer: Answer | null }
  | { readonly kind: "roll"; readonly outcome: number }
  | { readonly kind: "shuffle" };

/** All that a seat knows at one of its decisions, and nothing more: enough to rebuild the decision in a guessed world. */
export interface Situation {
  readonly seat: Seat;
  /** The last clean point, masked. */
  readonly snapshot: Game;
  readonly witnessed: readonly Witnessed[];
  /** The cards that the seat had seen by each shuffle since the snapshot, and last those that it knows now. */
  readonly pins: readonly (readonly Pin[])[];
  /** The deck lists that the seat knows, by seat. */
  readonly decks: readonly (readonly CardDefinition[] | null)[];
  /** The decision's `fingerprint`. */
  readonly question: string;
}

/** The same for two decisions that take the same answers. */
export function fingerprint(decision: Decision): string {
  const start = `${decision.seat} ${decision.kind}`;
  switch (decision.kind) {
    case "priority":
      return `${start} ${decision.moves.map(({ object, action }) => `${object}.${action.index}`)}`;
    case "attack":
      return `${start} ${decision.attackers} ${decision.defenders}`;
    case "block":
      return `${start} ${decision.blockers} ${decision.attackers}`;
    case "pick":
      return `${start} ${decision.purpose} ${decision.options} ${decision.min} ${decision.max}`;
    case "option":
      return `${start} ${decision.purpose} ${decision.options.map(({ id }) => id)} ${decision.min} ${decision.max}`;
    case "confirm":
      return `${start} ${decision.purpose}`;
    case "number":
      return `${start} ${decision.purpose} ${decision.min} ${decision.max}`;
    case "divide":
      return `${start} ${decision.among} ${decision.total}`;
  }
}

export function situationOf(game: Game, trail: Trail, decision: Decision, decks: Situation["decks"]): Situation {
  const { seat } = decision;
  const witnessed = trail.entries.map((entry): Witnessed => {
    if (entry.kind !== "answer") return entry.kind === "roll" ? entry : { kind: "shuffle" };
    return {
      kind: "answer",
      seat: entry.seat,
      to: entry.to,
      answer: entry.secret && entry.seat !== seat ? null : entry.answer,
    };
  });
  const beforeShuffles = trail.entries.flatMap((entry) => (entry.kind === "shuffle" ? [entry.seen[seat] ?? []] : []));
  return {
    seat,
    snapshot: maskedCopy(trail.snapshot, seat),
    witnessed,
    pins: [...beforeShuffles, pinsOf(game, seat)],
    decks,
    question: fingerprint(decision),
  };
}
