import { defaultAnswer, faultIn } from "../choice/check.ts";
import type { Answer, Chooser } from "../choice/decision.ts";
import { randomAnswer } from "../choice/random-answer.ts";
import type { Game } from "../state/game.ts";
import { Row, Stage } from "../state/layout.ts";
import { Random } from "../state/random.ts";
import { advance, playToEnd } from "./advance.ts";
import { brokenInvariant, census } from "./invariants.ts";

const cellsOf = (game: Game) =>
  `${game.turn} ${game.winner} ${game.seatCells} ${game.cells.subarray(0, game.slots << Row.Shift)}`;

interface CheckOptions {
  /** Random when left out. */
  readonly chooser?: Chooser;
  /** Called wherever the invariants are checked. */
  readonly inspect?: (game: Game) => void;
}

/** About how many stages a turn has, and how many turns a random game. */
const STAGES_A_TURN = 40;
const TURNS_A_GAME = 15;

/**
 * Plays a game out, and throws unless every answer is accepted, every invariant holds after each change, the cards are
 * conserved, and a copy taken along the way plays on identically.
 */
export function playChecked(game: Game, seed: number, { chooser, inspect }: CheckOptions = {}): void {
  const random = new Random(seed);
  const cards = census(game);
  const forkAt = new Random(seed, 1).below(STAGES_A_TURN * Math.min(TURNS_A_GAME, game.limits.turns - game.turn + 1));
  const sinceFork: Answer[] = [];
  let fork: Game | null = null;
  let checkedVersion = -1;
  game.chooser = {
    choose(_, decision) {
      const answer = chooser?.choose(game, decision) ?? randomAnswer(game, decision, random);
      const fault = faultIn(game, decision, answer);
      if (fault !== null) throw new Error(`An offered answer to a ${decision.kind} decision was refused: ${fault}`);
      if (fork !== null) sinceFork.push(answer);
      return answer;
    },
  };
  for (let stages = 0; game.stage !== Stage.Over; stages++) {
    if (stages === forkAt) fork = game.copy();
    advance(game);
    if (game.stage !== Stage.Priority || game.version === checkedVersion) continue;
    const broken = brokenInvariant(game);
    if (broken !== null) throw new Error(`On turn ${game.turn}, ${broken}`);
    inspect?.(game);
    checkedVersion = game.version;
  }
  // A game that is capped by its number of objects stops part way through a move.
  const isWhole = game.outcome !== "capped" || game.turn >= game.limits.turns;
  if (isWhole && census(game) !== cards) throw new Error("The cards were not conserved");
  if (fork !== null && !playsOnTo(game, fork, sinceFork)) throw new Error("A copy played on differently");
}

function playsOnTo(end: Game, copy: Game, answers: readonly Answer[]): boolean {
  let asked = 0;
  copy.chooser = { choose: (_, decision) => answers[asked++] ?? defaultAnswer(copy, decision) };
  playToEnd(copy);
  return asked === answers.length && cellsOf(copy) === cellsOf(end);
}
