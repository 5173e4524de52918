import { type Answer, countIn, type Decision, type Game, lifeOf, PASS, Zone } from "stackwise/engine";

/** An answer to a later decision, to be given only if the game has gone as foreseen. */
export interface Foreseen {
  readonly cue: number;
  readonly answer: Answer;
}

/** An answer, and the answers to the choices that come with it: modes, X, targets and costs, in the order asked. */
export interface Plan {
  readonly answer: Answer;
  readonly followUps: readonly Answer[];
  /** The rest of a line that wins this turn. */
  readonly sequel?: readonly Foreseen[] | undefined;
}

export const PASSING: Plan = { answer: PASS, followUps: [] };

export const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);

/** Tells, from what is public, whether a decision is the one that was foreseen. */
export function cueOf(game: Game, { kind }: Decision): number {
  let cue = mix(mix(mix(kind.length, game.turn), game.step), game.stack.length);
  for (let seat = 0; seat < game.seats; seat++)
    cue = mix(mix(cue, lifeOf(game, seat)), countIn(game, seat, Zone.Battlefield));
  return game.blocks.reduce(mix, cue);
}
