import { STEPS } from "../card/index.ts";
import { faultIn } from "../choice/check.ts";
import { type Answer, type Decision, PASS } from "../choice/decision.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { answerFromWords, wordsFor } from "./answer-words.ts";

/** When a question was asked, of whom, and the answer by name. `stack` is how many entries the stack held. */
export type NamedMove = [turn: number, step: string, stack: number, seat: Seat, question: string, ...words: string[]];

const WORDS = 5;

const momentOf = (game: Game, decision: Decision): NamedMove => [
  game.turn,
  STEPS[game.step] as string,
  game.stack.length,
  decision.seat,
  "purpose" in decision ? decision.purpose : decision.kind,
];

const isPass = (move: NamedMove) => move.length === WORDS && move[4] === "priority";

const isSameMoment = (move: NamedMove, other: NamedMove) => move.every((part, at) => at >= WORDS || part === other[at]);

/**
 * From now on, lists the answers of the game's chooser. Which priorities are asked depends on the engine's version, so
 * a pass is kept only where the next move could be taken for its answer, and after the last move.
 */
export function listMoves(game: Game): NamedMove[] {
  const { chooser } = game;
  const moves: NamedMove[] = [];
  let settled = 0;
  game.chooser = {
    choose(asked, decision) {
      const answer = chooser.choose(asked, decision);
      const move: NamedMove = [...momentOf(asked, decision), ...wordsFor(asked, decision, answer)];
      if (isPass(move)) moves.push(move);
      else settled = moves.push(...moves.splice(settled).filter((pass) => isSameMoment(pass, move)), move);
      return answer;
    },
  };
  return moves;
}

/** Gives the answers of a list that `listMoves` made. */
export class MoveReader {
  private given = 0;

  constructor(private readonly moves: readonly NamedMove[]) {}

  /** The moves that have not been made, without the passes. */
  get rest(): NamedMove[] {
    return this.moves.slice(this.given).filter((move) => !isPass(move));
  }

  /** The answer, or why the next move does not fit. Undefined where the list has ended. */
  next(game: Game, decision: Decision): Answer | string | undefined {
    const move = this.moves[this.given];
    if (move === undefined) return undefined;
    const words = move.slice(WORDS) as string[];
    const answer = isSameMoment(move, momentOf(game, decision)) ? answerFromWords(game, decision, words) : null;
    if (answer !== null && faultIn(game, decision, answer) === null) {
      this.given++;
      return answer;
    }
    // This may be a priority at which the engine that made the list did not ask.
    if (decision.kind === "priority" && move[0] >= game.turn) return PASS;
    return this.rest.length === 0 ? undefined : `the move "${words.join(", ") || move[4]}" cannot be made`;
  }
}
