import { faultIn } from "../choice/check.ts";
import type { Chooser } from "../choice/decision.ts";
import { randomAnswer } from "../choice/random-answer.ts";
import type { Game } from "../state/game.ts";
import { Row, Stage } from "../state/layout.ts";
import { Random } from "../state/random.ts";
import { advance, playToEnd } from "./advance.ts";
import { brokenInvariant, census } from "./invariants.ts";

function checkedRandomChooser(random: Random): Chooser {
  return {
    choose(game, decision) {
      const answer = randomAnswer(game, decision, random);
      const fault = faultIn(game, decision, answer);
      if (fault !== null) throw new Error(`An offered answer to a ${decision.kind} decision was refused: ${fault}`);
      return answer;
    },
  };
}

const cellsOf = (game: Game) =>
  `${game.turn} ${game.winner} ${game.seatCells} ${game.cells.subarray(0, game.slots << Row.Shift)}`;

/**
 * Plays a game out at random, and throws unless every invariant holds after each change, the cards are conserved, and
 * a copy taken along the way plays on identically. `inspect` is called at each of those points.
 */
export function playChecked(game: Game, seed: number, inspect?: (game: Game) => void): void {
  const random = new Random(seed);
  const cards = census(game);
  const forkAt = new Random(seed, 1).below(600);
  let fork: Game | null = null;
  let checkedVersion = -1;
  game.chooser = checkedRandomChooser(random);
  for (let stages = 0; game.stage !== Stage.Over; stages++) {
    if (stages === forkAt) {
      const sameChoices = new Random();
      sameChoices.copyFrom(random);
      fork = game.copy();
      fork.chooser = checkedRandomChooser(sameChoices);
    }
    advance(game);
    if (game.stage !== Stage.Priority || game.version === checkedVersion) continue;
    const broken = brokenInvariant(game);
    if (broken !== null) throw new Error(`On turn ${game.turn}, ${broken}`);
    inspect?.(game);
    checkedVersion = game.version;
  }
  if (game.outcome !== "capped" && census(game) !== cards) throw new Error("The cards were not conserved");
  if (fork === null) return;
  playToEnd(fork);
  if (cellsOf(fork) !== cellsOf(game)) throw new Error("A copy played on differently");
}
