import {
  ActionKind,
  answerFor,
  controllerOf,
  type Game,
  type Id,
  isOver,
  legalMoves,
  objectsIn,
  PASS,
  profileOf,
  stackEntryNodeReach,
  Zone,
} from "stackwise/engine";
import { Role } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { entryThreat, fateOf, newEntry, projected } from "./threat.ts";
import { tryLine } from "./trial.ts";
import type { Verdict } from "./verdict.ts";

function verdictOn(outlook: Outlook, next: Outlook, subject: Id): Verdict {
  if (fateOf(outlook, subject) === "certain") return { kind: "redundant", subject };
  const fate = fateOf(next, subject);
  if (fate === "certain") return { kind: "counters", subject, points: entryThreat(outlook, subject) };
  return { kind: fate === null ? "cannotCounter" : "canPay", subject };
}

/** The worst spell that the opponent could go on to cast from cards in plain view, and what it would cost the seat. */
function worstToCome(outlook: Outlook): Verdict | null {
  const { seat, opponent, parameters } = outlook;
  const { board } = projected(outlook);
  if (isOver(board) || board.priority !== opponent) return null;
  const spells = legalMoves(board, opponent).filter(({ action }) => action.kind === ActionKind.Cast);
  if (spells.length === 0) return null;
  const theirs = outlookOf(board, opponent, parameters);
  const passed = tryLine(theirs, [PASS]).standing;
  return spells
    .map((move): Verdict & { points: number } => {
      const points = tryLine(theirs, [answerFor(move)]).standing - passed + parameters.card;
      return { kind: "keepCounter", subject: seat, other: move.object, points };
    })
    .reduce((worst, each) => (each.points > worst.points ? each : worst));
}

/** The opponent's entries that a move stops in some other way: by a trigger that counters, or by taking their targets. */
function foiledBy(outlook: Outlook, next: Outlook): Id[] {
  const { game, seat } = outlook;
  return game.stack
    .map(({ id }) => id)
    .filter((id) => controllerOf(game, id) !== seat && fateOf(next, id) === "certain" && fateOf(outlook, id) === null);
}

/** What a move, just announced in `after`, does as a counter, and whether the last one is better kept. */
export function counterVerdicts(outlook: Outlook, after: Game): Verdict[] {
  const { seat } = outlook;
  const entry = newEntry(outlook, after);
  if (entry === undefined) return [];
  const next = { ...outlook, game: after };
  const aimedAt = stackEntryNodeReach(after, entry, { viewer: seat }).flatMap(({ kind, actsOn }) =>
    kind === "counter" ? actsOn : [],
  );
  if (aimedAt.length === 0) return foiledBy(outlook, next).map((subject) => ({ kind: "foils", subject }));
  const verdicts = aimedAt.map((id) => verdictOn(outlook, next, id));
  const isLast = objectsIn(after, seat, Zone.Hand).every((id) => traitsOf(profileOf(after, id)).role !== Role.Counter);
  const worst = isLast ? worstToCome(outlook) : null;
  return worst && verdicts.every(({ points = 0 }) => points < (worst.points ?? 0)) ? [...verdicts, worst] : verdicts;
}
