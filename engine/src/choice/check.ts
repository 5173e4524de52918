import { faultInAttacks, legalAttacks } from "../rules/combat/attack-legality.ts";
import { faultInBlocks, legalBlocks } from "../rules/combat/block-legality.ts";
import { findMove } from "../rules/moves.ts";
import type { Game } from "../state/game.ts";
import { type Answer, type Decision, type DivideDecision, NO, PASS } from "./decision.ts";
import { nameIn, takesAnyName } from "./spelled-name.ts";

/** Why an answer is not legal, or null if it is. */
export function faultIn(game: Game, decision: Decision, answer: Answer): string | null {
  if (!answer.every(Number.isInteger)) return "an answer is a list of whole numbers";
  switch (decision.kind) {
    case "priority":
      return answer.length === 0 || findMove(game, decision, answer) !== null ? null : "that move is not legal now";
    case "attack":
      return faultInAttacks(game, decision, answer);
    case "block":
      return faultInBlocks(game, decision, answer);
    case "pick":
      return faultInSubset(decision.options, decision.min, decision.max, answer);
    case "option": {
      if (takesAnyName(decision) && nameIn(answer) !== undefined) return null;
      const ids = decision.options.map(({ id }) => id);
      const payable =
        decision.allowed?.some((set) => set.length === answer.length && set.every((id) => answer.includes(id))) ?? true;
      return (
        faultInSubset(ids, decision.min, decision.max, answer) ??
        (payable ? null : "those options cannot be paid for together")
      );
    }
    case "confirm":
      return faultInSubset([0, 1], 1, 1, answer);
    case "number": {
      const [number = Number.NaN] = answer;
      const { min, max, allowed } = decision;
      const fits = answer.length === 1 && (allowed?.includes(number) ?? (number >= min && number <= max));
      return fits ? null : `choose ${allowed ? `one of ${allowed.join(", ")}` : `a number from ${min} to ${max}`}`;
    }
    case "divide":
      return faultInDivision(decision, answer);
  }
}

function faultInSubset(options: readonly number[], min: number, max: number, answer: Answer): string | null {
  if (answer.length < min || answer.length > max) return `choose ${min === max ? min : `from ${min} to ${max}`}`;
  const left = new Set(options);
  return answer.every((option) => left.delete(option)) ? null : "choose among the options, each at most once";
}

function faultInDivision({ among, total, least, lethal }: DivideDecision, answer: Answer): string | null {
  if (answer.length !== among.length) return `give ${among.length} amounts`;
  if (answer.some((amount) => amount < least)) return `each must get at least ${least}`;
  if (answer.reduce((sum, amount) => sum + amount, 0) !== total) return `the amounts must add up to ${total}`;
  const tramplesEarly = answer.at(-1) !== 0 && lethal?.some((needed, index) => (answer[index] as number) < needed);
  return tramplesEarly ? "each blocker must be assigned lethal damage before any tramples over" : null;
}

/** A legal answer that does as little as it can. */
export function defaultAnswer(game: Game, decision: Decision): Answer {
  switch (decision.kind) {
    case "priority":
      return PASS;
    case "attack":
      return legalAttacks(game, decision, []);
    case "block":
      return legalBlocks(game, decision, []);
    case "pick":
      return decision.options.slice(0, decision.min);
    case "option":
      return decision.allowed?.[0] ?? decision.options.slice(0, decision.min).map(({ id }) => id);
    case "confirm":
      return NO;
    case "number":
      return [decision.min];
    case "divide":
      return decision.suggested;
  }
}
