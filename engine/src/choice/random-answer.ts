import { legalAttacks } from "../rules/combat/attack-legality.ts";
import { legalBlocks } from "../rules/combat/block-legality.ts";
import { mayBlock } from "../rules/combat/evasion.ts";
import type { Game } from "../state/game.ts";
import type { Id } from "../state/ids.ts";
import type { Random } from "../state/random.ts";
import { type Answer, answerFor, type BlockDecision, type Decision, type Move, NO, PASS, YES } from "./decision.ts";

const BLOCK_CHANCE = 0.35;

/** A random legal answer, as the `random` agent gives. It reads only what is public and what the decision offers. */
export function randomAnswer(game: Game, decision: Decision, random: Random): Answer {
  switch (decision.kind) {
    case "priority": {
      const index = random.below(decision.moves.length + 1);
      return index === decision.moves.length ? PASS : answerFor(decision.moves[index] as Move);
    }
    case "attack": {
      const pairs: Id[] = [];
      for (const attacker of decision.attackers)
        if (random.below(2) === 0) pairs.push(attacker, random.pick(decision.defenders));
      return legalAttacks(game, decision, pairs);
    }
    case "block":
      return randomBlocks(game, decision, random);
    case "pick":
      return subset(decision.options, decision.min, decision.max, random);
    case "option":
      return decision.allowed
        ? random.pick(decision.allowed)
        : subset(
            decision.options.map(({ id }) => id),
            decision.min,
            decision.max,
            random,
          );
    case "confirm":
      return decision.purpose !== "mulligan" && random.below(2) === 0 ? YES : NO;
    case "number":
      return [
        decision.allowed ? random.pick(decision.allowed) : decision.min + random.below(decision.max - decision.min + 1),
      ];
    case "divide":
      return decision.suggested;
  }
}

function subset(options: readonly number[], min: number, max: number, random: Random): Answer {
  const size = min === max ? min : min + random.below(max - min + 1);
  return size === 1 ? [random.pick(options)] : random.shuffle([...options]).slice(0, size);
}

function randomBlocks(game: Game, decision: BlockDecision, random: Random): Answer {
  const pairs: Id[] = [];
  const free = decision.blockers.slice();
  for (const attacker of decision.attackers) {
    if (random.fraction() >= BLOCK_CHANCE) continue;
    const able = free.filter((blocker) => mayBlock(game, blocker, attacker));
    if (able.length === 0) continue;
    const blocker = random.pick(able);
    free.splice(free.indexOf(blocker), 1);
    pairs.push(blocker, attacker);
  }
  return legalBlocks(game, decision, pairs);
}
