import { defaultAnswer } from "../choice/check.ts";
import { type Answer, type AttackDecision, answerFor, type BlockDecision, type Decision } from "../choice/decision.ts";
import { legalAttacks } from "../rules/combat/attack-legality.ts";
import { legalBlocks } from "../rules/combat/block-legality.ts";
import { mayBlock, mostBlocks } from "../rules/combat/evasion.ts";
import { everyAnswer, takesOrder } from "../scenario/every-answer.ts";
import { References } from "../scenario/references.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import { pairsOf } from "../view/labels.ts";

/** Where answers combine several choices. Every move and every single option is always listed. */
const MOST_CANDIDATES = 64;
const MOST_TRIED = 4 * MOST_CANDIDATES;

/** Each way to pair exactly `size` of the creatures with one of their partners. */
function* pairings(creatures: readonly Id[], partnersOf: (id: Id) => readonly Id[], size: number): Generator<Answer> {
  if (size === 0) yield [];
  for (let at = 0; size > 0 && at + size <= creatures.length; at++) {
    const creature = creatures[at] as Id;
    for (const partner of partnersOf(creature))
      for (const rest of pairings(creatures.slice(at + 1), partnersOf, size - 1)) yield [creature, partner, ...rest];
  }
}

function* attacks(game: Game, decision: AttackDecision): Generator<Answer> {
  const { attackers, defenders } = decision;
  for (const defender of defenders)
    yield legalAttacks(
      game,
      decision,
      attackers.flatMap((attacker) => [attacker, defender]),
    );
  for (let size = 1; size <= attackers.length; size++)
    for (const pairs of pairings(attackers, () => defenders, size)) yield legalAttacks(game, decision, pairs);
}

function* blocks(game: Game, decision: BlockDecision): Generator<Answer> {
  const partnersOf = (blocker: Id) => decision.attackers.filter((attacker) => mayBlock(game, blocker, attacker));
  const able = decision.blockers.filter((blocker) => partnersOf(blocker).length > 0);
  for (let size = 1; size <= able.length; size++)
    for (const pairs of pairings(able, partnersOf, size)) yield legalBlocks(game, decision, pairs);
}

function* answersTo(game: Game, decision: Decision): Generator<Answer> {
  yield defaultAnswer(game, decision);
  if (decision.kind === "priority") yield* decision.moves.map(answerFor);
  else if (decision.kind === "attack") yield* attacks(game, decision);
  else if (decision.kind === "block") yield* blocks(game, decision);
  else yield* everyAnswer(game, decision, new References());
}

/** The same for two answers that differ only in an order that does not matter. */
function keyOf(decision: Decision, answer: Answer): string {
  if (decision.kind === "attack" || decision.kind === "block") return pairsOf(answer).sort().join(" ");
  const isSet = (decision.kind === "pick" || decision.kind === "option") && !takesOrder(decision);
  return String(isSet ? answer.toSorted() : answer);
}

/** Different legal answers, the default first, and whether they are all that there are. Cards that are alike count once. */
export function candidatesFor(game: Game, decision: Decision): { answers: Answer[]; complete: boolean } {
  const isFlat = decision.kind === "priority" || ("options" in decision && decision.max === 1);
  const found = new Map<string, Answer>();
  let tried = 0;
  let complete = decision.kind !== "block" || decision.blockers.every((id) => mostBlocks(game, id) === 1);
  for (const answer of answersTo(game, decision)) {
    const key = keyOf(decision, answer);
    if (!isFlat && (++tried > MOST_TRIED || (found.size === MOST_CANDIDATES && !found.has(key)))) {
      complete = false;
      break;
    }
    if (!found.has(key)) found.set(key, answer);
  }
  return { answers: [...found.values()], complete };
}
