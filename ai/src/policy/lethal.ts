import {
  type Answer,
  answerFor,
  type Chooser,
  countersOn,
  type Decision,
  type Game,
  isOver,
  legalMoves,
  lifeOf,
  PASS,
} from "stackwise/engine";
import { distinctMoves, isSameAnswer, rankedChoices } from "./alternatives.ts";
import { allOut, mightWin } from "./closing.ts";
import { AttackPlanner } from "./combat/attacks.ts";
import { FATAL_POISON } from "./combat/fighter.ts";
import { windowOf } from "./moves.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { cueOf, type Foreseen, type Plan } from "./plan.ts";
import { quickAnswer } from "./playout.ts";
import { stakesOn } from "./stakes.ts";
import { position } from "./standing.ts";
import { beginTrial, finishTurn, tryLine } from "./trial.ts";
import { WIN } from "./worth.ts";

/** With more life than this left after the plain all-out line, no other is tried. */
const REACH = { quick: 5, thorough: 12 };
const FEW_TRIALS = 8;
/** A line that departs once more from the plain one must take this much more life to be looked into first. */
const COST_OF_A_DEPARTURE = 1.5;
const ANSWERS_TO_A_CHOICE = 4;

/** One way through the turn: the planned answers, and then a player who cares only for the opponent's life. */
class Attempt implements Chooser {
  readonly steps: Foreseen[] = [];
  /** Lines that follow this one for a while, and then depart from it. */
  readonly departures: Answer[][] = [];
  /** How many of the steps make up the first move. */
  readonly firstMove: number;
  readonly wins: boolean;
  readonly lifeLeft: number;
  /** Tells lines apart that end differently. */
  readonly outcome: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly planned: readonly Answer[],
    public depth: number,
  ) {
    const { seat, opponent, parameters } = outlook;
    const game = beginTrial(outlook.game, this);
    this.firstMove = this.steps.length;
    finishTurn(game, outlook.game.turn, seat);
    this.wins = isOver(game) && game.winner === seat;
    this.lifeLeft = Math.min(lifeOf(game, opponent), 2 * (FATAL_POISON - countersOn(game, opponent, "poison")));
    this.outcome = position(outlookOf(game, seat, parameters));
  }

  get promise(): number {
    return -this.lifeLeft - COST_OF_A_DEPARTURE * this.depth;
  }

  choose(game: Game, decision: Decision): Answer {
    const { seat, parameters } = this.outlook;
    if (decision.seat !== seat) return quickAnswer(outlookOf(game, decision.seat, parameters), decision, null);
    const answer =
      this.planned[this.steps.length] ?? this.improvise(outlookOf(game, seat, allOut(parameters)), decision);
    this.steps.push({ cue: cueOf(game, decision), answer });
    return answer;
  }

  private improvise(outlook: Outlook, decision: Decision): Answer {
    const usual = quickAnswer(outlook, decision, null);
    const soFar = this.steps.map(({ answer }) => answer);
    for (const other of answersTo(outlook, decision))
      if (!isSameAnswer(other, usual)) this.departures.push([...soFar, other]);
    return usual;
  }
}

function answersTo(outlook: Outlook, decision: Decision): Answer[] {
  switch (decision.kind) {
    case "priority":
      return [...distinctMoves(outlook.game, decision.moves).map(answerFor), PASS];
    case "attack": {
      const planner = new AttackPlanner(outlook, decision);
      return [planner.answer(planner.able)];
    }
    case "block":
      return [];
    default:
      return rankedChoices(outlook, decision, ANSWERS_TO_A_CHOICE).map(({ answer }) => answer);
  }
}

/** Looks for a line that wins this turn, against sound blocks and no spells: best first among departures from the all-out line. */
export class WinSearch {
  /** The line, once one is found. */
  plan: Plan | null = null;
  private open: Attempt[] = [];
  private readonly outcomes = new Set<number>();

  constructor(
    private readonly outlook: Outlook,
    private readonly decision: Decision,
    private trialsLeft: number,
  ) {
    if (!isMomentToWin(outlook, decision)) return;
    const plain = new Attempt(outlook, [], 0);
    if (plain.wins || plain.lifeLeft <= (trialsLeft > FEW_TRIALS ? REACH.thorough : REACH.quick)) this.take(plain);
  }

  /** Tries one more line. False if there was none left to try. */
  tryNext(): boolean {
    this.open = this.open.filter(({ departures }) => departures.length > 0);
    if (this.open.length === 0 || this.trialsLeft-- <= 0) return false;
    const parent = this.open.reduce((best, each) => (each.promise > best.promise ? each : best));
    this.take(new Attempt(this.outlook, parent.departures.shift() as Answer[], parent.depth + 1));
    return true;
  }

  private take(attempt: Attempt): void {
    if (!attempt.wins) {
      // It may be the same moves in another order, which can still matter to what follows.
      if (this.outcomes.has(attempt.outcome)) attempt.depth++;
      this.outcomes.add(attempt.outcome);
      this.open.push(attempt);
      return;
    }
    this.open = [];
    // Where passing wins as well, the line's moves would only spend cards.
    if (this.decision.kind === "priority" && tryLine(this.outlook, [PASS]).standing === WIN) return;
    const [answer = PASS, ...followUps] = attempt.steps.slice(0, attempt.firstMove).map((step) => step.answer);
    this.plan = { answer, followUps, sequel: attempt.steps.slice(attempt.firstMove) };
  }
}

const isMomentToWin = ({ game, seat }: Outlook, { kind }: Decision) =>
  kind === "priority" ? windowOf(game, seat) !== 0 : kind === "attack";

/** With a harmless stack, there will be another chance once it has resolved. */
function canWait(outlook: Outlook): boolean {
  if (outlook.game.stack.length === 0) return false;
  const { game, objects } = stakesOn(outlook);
  return !game && objects.length === 0;
}

/** A few trials, and only where a rough sum says that the seat might win. */
export function quickWin(outlook: Outlook, decision: Decision): Plan | null {
  if (!isMomentToWin(outlook, decision)) return null;
  if (!mightWin(outlook, legalMoves(outlook.game, outlook.seat)) || canWait(outlook)) return null;
  const search = new WinSearch(outlook, decision, FEW_TRIALS);
  while (search.tryNext());
  return search.plan;
}
