import {
  type Answer,
  type AttackDecision,
  type BlockDecision,
  type Decision,
  type Game,
  legalBlocks,
  type Moment,
  momentOf,
  PASS,
  type PriorityDecision,
} from "stackwise/engine";
import type { Weights } from "../weights.ts";
import { isSameAnswer, rankedChoices, type Scored } from "./alternatives.ts";
import { attackPlans } from "./attack-plans.ts";
import { Window } from "./cards/purpose.ts";
import { bestChoice } from "./choices.ts";
import { BlockPlanner } from "./combat/defence.ts";
import { quickWin } from "./lethal.ts";
import { windowAt, windowOf } from "./moves.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { PASSING, type Plan } from "./plan.ts";
import type { Play } from "./play.ts";
import { quickAnswer } from "./playout.ts";
import { Breadth, PlayPlanner } from "./priority.ts";
import { reasonsFor } from "./reasons.ts";

export interface RankedAnswer extends Plan {
  /** In points, where a 2/2 is about four. Only the differences within one ranking mean anything. */
  readonly score: number;
  /** This is plainly no moment for it. */
  readonly isIdle?: boolean | undefined;
  /** It looks far worse than doing nothing, as killing one's own creature does. */
  readonly isHarmful?: boolean | undefined;
  /** A pass before combat, which leaves the second main phase to act in. */
  readonly defers?: boolean | undefined;
  /** Worked out when read, from the game as it then is. */
  readonly reasons: readonly string[];
}

export interface Effort {
  readonly breadth?: Breadth;
  /** What a `WinSearch` found. Without it, there is only a quick look for a win. */
  readonly found?: Plan | null;
}

/** In points. It is no more, since the line was tried against an opponent who casts nothing. */
const LEAD_OF_A_WIN = 3;

/** In points, where passing scores 0. */
const HARMFUL = -4;

class RankedPlay implements RankedAnswer {
  readonly answer: Answer;
  readonly followUps: readonly Answer[];
  readonly score: number;
  readonly isIdle: boolean;
  readonly isHarmful: boolean;
  readonly defers: boolean;

  constructor(
    private readonly outlook: Outlook,
    private readonly play: Play,
  ) {
    this.answer = play.answers[0] as Answer;
    this.followUps = play.answers.slice(1);
    this.score = play.score;
    this.isIdle = play.isIdle;
    this.isHarmful = play.score < HARMFUL;
    this.defers = play.move === null && !play.isIdle && windowOf(outlook.game, outlook.seat) === Window.BeforeCombat;
  }

  get reasons(): readonly string[] {
    return reasonsFor(this.outlook, this.play);
  }
}

const moveOf = ({ answer, followUps }: Plan) => [answer, ...followUps].flat();

export const isSamePlan = (a: Plan, b: Plan): boolean => isSameAnswer(moveOf(a), moveOf(b));

const alone = ({ answer, score }: Scored): RankedAnswer => ({ answer, followUps: [], score, reasons: [] });

/** Best first and each once, cut to `limit` but keeping `kept` if there is room for more than the best. */
function shortlist(ranked: RankedAnswer[], limit: number, kept: readonly Answer[]): RankedAnswer[] {
  const distinct = ranked
    .sort((a, b) => b.score - a.score)
    .filter(
      (each, index) =>
        each.followUps.length > 0 || index === ranked.findIndex(({ answer }) => isSameAnswer(answer, each.answer)),
    );
  const isKept = (each: RankedAnswer) =>
    each === distinct[0] || kept.some((answer) => isSameAnswer(answer, each.answer));
  let room = limit - distinct.filter(isKept).length;
  return distinct.filter((each) => isKept(each) || room-- > 0).slice(0, limit);
}

function rankPlays(outlook: Outlook, { moves }: PriorityDecision, limit: number, breadth: Breadth): RankedAnswer[] {
  const plays = new PlayPlanner(outlook, moves, breadth)
    .ranked()
    .filter(({ isIdle }) => !isIdle || breadth === Breadth.All);
  if (limit === 1) return [new RankedPlay(outlook, plays[0] as Play)];
  return shortlist(
    plays.map((play) => new RankedPlay(outlook, play)),
    limit,
    [PASS],
  );
}

/** A response chosen by what the cards usually do, with no look at what the stack will. */
function rankBlindly(outlook: Outlook, decision: PriorityDecision, limit: number): RankedAnswer[] {
  const answer = quickAnswer(outlook, decision, null);
  return shortlist([alone({ answer, score: 1 }), alone({ answer: PASS, score: 0 })], limit, []);
}

function rankAttacks(outlook: Outlook, decision: AttackDecision, limit: number): RankedAnswer[] {
  const { plans, none, allIn } = attackPlans(outlook, decision, limit);
  return shortlist(
    plans.map((plan) => ({ ...alone(plan), reasons: plan.wins ? ["wins this turn against the best blocks"] : [] })),
    limit,
    [none, allIn],
  );
}

function rankBlocks(outlook: Outlook, decision: BlockDecision, limit: number): RankedAnswer[] {
  const plans = new BlockPlanner(outlook, decision)
    .ranked()
    .filter(({ pairs }, index) => index < limit || pairs.length === 0);
  const legal = (pairs: Answer) => legalBlocks(outlook.game, decision, pairs);
  return shortlist(
    plans.map(({ pairs, worth }) => alone({ answer: legal(pairs), score: worth })),
    limit,
    [legal([])],
  );
}

/**
 * Up to `limit` distinct answers, best first. `game` is a masked copy, at its clean point for a priority, attack or
 * block decision. It is left as it was.
 */
export function rankAnswers(
  game: Game,
  decision: Decision,
  weights: Weights,
  limit: number,
  { breadth = limit === 1 ? Breadth.Best : Breadth.All, found }: Effort = {},
): RankedAnswer[] {
  const outlook = outlookOf(game, decision.seat, weights.policy, weights.readsStack);
  const win = found === undefined ? quickWin(outlook, decision) : found;
  if (win === null) return rankByKind(outlook, decision, limit, breadth);
  const others = limit === 1 ? [] : rankByKind(outlook, decision, limit, breadth);
  const score = (others[0]?.score ?? 0) + LEAD_OF_A_WIN;
  const rivals = others.filter((other) => !isSamePlan(other, win));
  return [{ ...win, score, reasons: ["wins this turn"] }, ...rivals].slice(0, limit);
}

function rankByKind(outlook: Outlook, decision: Decision, limit: number, breadth: Breadth): RankedAnswer[] {
  switch (decision.kind) {
    case "priority":
      return outlook.readsStack || outlook.game.stack.length === 0
        ? rankPlays(outlook, decision, limit, breadth)
        : rankBlindly(outlook, decision, limit);
    case "attack":
      return rankAttacks(outlook, decision, limit);
    case "block":
      return rankBlocks(outlook, decision, limit);
    default:
      return (
        limit === 1 ? [{ answer: bestChoice(outlook, decision), score: 0 }] : rankedChoices(outlook, decision, limit)
      ).map(alone);
  }
}

/** Whether the policy passes at this decision whatever the cards are. It needs no masked copy. */
export const passesAtOnce = (moment: Moment, decision: Decision): boolean =>
  decision.kind === "priority" && windowAt(moment, decision.seat) === 0;

/** The best answer, found with no more work than that takes. */
export function greedyPlan(game: Game, decision: Decision, weights: Weights): Plan {
  if (passesAtOnce(momentOf(game), decision)) return PASSING;
  return rankAnswers(game, decision, weights, 1)[0] as Plan;
}
