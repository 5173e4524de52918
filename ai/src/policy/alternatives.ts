import {
  type Answer,
  controllerOf,
  damageOn,
  type Game,
  hasStatus,
  hostOf,
  type Id,
  isPlayer,
  keywordsOf,
  type Move,
  NO,
  type PickDecision,
  powerOf,
  profileOf,
  Status,
  toughnessOf,
  YES,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { bestChoice, type Choice, numberGain, numbersFor, yesGain } from "./choices.ts";
import { isOverused } from "./moves.ts";
import { rankedOptions } from "./options.ts";
import type { Outlook } from "./outlook.ts";
import { pickScores } from "./picks.ts";

export interface Scored {
  readonly answer: Answer;
  readonly score: number;
}

/** Whether choosing one object comes to the same as choosing another. */
export function areAlike(game: Game, a: Id, b: Id): boolean {
  if (isPlayer(game, a) || isPlayer(game, b)) return a === b;
  if (
    profileOf(game, a) !== profileOf(game, b) ||
    zoneOf(game, a) !== zoneOf(game, b) ||
    controllerOf(game, a) !== controllerOf(game, b)
  )
    return false;
  if (zoneOf(game, a) !== Zone.Battlefield) return zoneOf(game, a) !== Zone.Stack;
  // Either may be what a spell is aimed at, or be in a fight of its own.
  if (
    game.stack.length > 1 ||
    hasStatus(game, a, Status.Blocked | Status.Blocking) ||
    hasStatus(game, b, Status.Blocked | Status.Blocking)
  )
    return false;
  return (
    [Status.Tapped, Status.SummoningSick, Status.Attacking].every(
      (status) => hasStatus(game, a, status) === hasStatus(game, b, status),
    ) && [powerOf, toughnessOf, damageOn, keywordsOf, hostOf].every((read) => read(game, a) === read(game, b))
  );
}

/** The best pick, with its least wanted member swapped for each other kind of option, or left out. */
function pickVariations(outlook: Outlook, decision: PickDecision, best: Answer, limit: number): Scored[] {
  const { options, min, max, purpose } = decision;
  const scores = pickScores(outlook, decision);
  const scoreOf = (id: Id) => scores[options.indexOf(id)] as number;
  const kept = best.slice(0, -1);
  const kinds = best.slice(-1);
  const answers = [best];
  if (best.length > min) answers.push(kept);
  const others = purpose === "order" ? [] : options.filter((id) => !best.includes(id));
  for (const id of others.sort((a, b) => scoreOf(b) - scoreOf(a))) {
    if (kinds.length >= limit || kinds.some((kind) => areAlike(outlook.game, kind, id))) continue;
    kinds.push(id);
    answers.push([...kept, id]);
    if (best.length > 0 && best.length < max && kinds.length === 2) answers.push([...best, id]);
  }
  return answers.map((answer) => ({ answer, score: answer.reduce((sum, id) => sum + scoreOf(id), 0) }));
}

function scoredAnswers(outlook: Outlook, decision: Choice, best: Answer, limit: number): Scored[] {
  switch (decision.kind) {
    case "pick":
      return pickVariations(outlook, decision, best, limit);
    case "option":
      return rankedOptions(outlook, decision);
    case "confirm":
      return [
        { answer: YES, score: yesGain(outlook, decision) },
        { answer: NO, score: 0 },
      ];
    case "number":
      return numbersFor(outlook, decision).map((number) => ({
        answer: [number],
        score: numberGain(outlook, decision, number),
      }));
    case "divide":
      return [{ answer: decision.suggested, score: 0 }];
  }
}

export const isSameAnswer = (a: Answer, b: Answer): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/** Distinct answers to a choice, by rule of thumb. The first is `bestChoice`. */
export function rankedChoices(outlook: Outlook, decision: Choice, limit: number): Scored[] {
  const best = bestChoice(outlook, decision);
  const scored = scoredAnswers(outlook, decision, best, limit).sort((a, b) => b.score - a.score);
  const others = scored.filter(({ answer }) => !isSameAnswer(answer, best));
  return [{ answer: best, score: scored[0]?.score ?? 0 }, ...others].slice(0, limit);
}

/** One of each kind, leaving out what has been used enough this turn. */
export function distinctMoves(game: Game, moves: readonly Move[]): Move[] {
  const distinct: Move[] = [];
  for (const move of moves) {
    const isLike = ({ action, permission, object }: Move) =>
      action === move.action && permission === move.permission && areAlike(game, object, move.object);
    if (!isOverused(game, move) && !distinct.some(isLike)) distinct.push(move);
  }
  return distinct;
}
