import type { Answer, AttackDecision } from "../../choice/decision.ts";
import { Rule } from "../../profile/bits.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { hasRule, isPlayer } from "../../state/objects.ts";
import { permanentCant, tollFor } from "../prohibitions.ts";
import { affordable } from "./tolls.ts";

const SPECIAL = Rule.MustAttack | Rule.AttacksOnlyPlayers | Rule.CantAttackAlone;

/** The restrictions on whom a creature attacks (CR 508.1c). */
export const mayAttackThe = (game: Game, id: Id, defender: Id): boolean =>
  (!hasRule(game, id, Rule.AttacksOnlyPlayers) || isPlayer(game, defender)) &&
  !permanentCant(game, id, "attack", defender);

/** The legal declaration nearest to the one wanted, which is returned itself if it is legal (CR 508.1c-d). */
export function legalAttacks(game: Game, decision: AttackDecision, wanted: Answer): Answer {
  let isPlain = !game.table.restricted.attack;
  for (const id of decision.attackers) if (hasRule(game, id, SPECIAL)) isPlain = false;
  if (isPlain) return wanted;
  const pairs = withRequirements(
    game,
    decision,
    affordable(game, decision.seat, "attack", redirected(game, decision, wanted)),
  );
  return pairs.length === wanted.length && pairs.every((id, at) => id === wanted[at]) ? wanted : pairs;
}

function redirected(game: Game, { defenders }: AttackDecision, wanted: Answer): Answer {
  const pairs: Id[] = [];
  for (let i = 0; i < wanted.length; i += 2) {
    const id = wanted[i] as Id;
    const defender = [wanted[i + 1] as Id, ...defenders].find((other) => mayAttackThe(game, id, other));
    if (defender !== undefined) pairs.push(id, defender);
  }
  return pairs;
}

/** Nobody has to pay a cost in order to meet a requirement (CR 508.1d). */
function withRequirements(game: Game, { attackers, defenders }: AttackDecision, declared: Answer): Answer {
  const pairs = [...declared];
  const join = (id: Id) => {
    if (pairs.some((other, at) => other === id && at % 2 === 0)) return false;
    const defender = defenders.find(
      (other) => mayAttackThe(game, id, other) && tollFor(game, id, "attack", other) === 0,
    );
    return defender !== undefined && pairs.push(id, defender) > 0;
  };
  for (const id of attackers) if (hasRule(game, id, Rule.MustAttack)) join(id);
  const first = pairs[0] as Id;
  if (pairs.length !== 2 || !hasRule(game, first, Rule.CantAttackAlone)) return pairs;
  return hasRule(game, first, Rule.MustAttack) && attackers.some(join) ? pairs : [];
}

export function faultInAttacks(game: Game, decision: AttackDecision, pairs: Answer): string | null {
  const able = new Set(decision.attackers);
  for (let i = 0; i < pairs.length; i += 2) {
    if (!able.delete(pairs[i] as Id)) return "only creatures that can attack may be declared, each once";
    if (!decision.defenders.includes(pairs[i + 1] as Id))
      return "each attacker needs a player or planeswalker that can be attacked";
  }
  const legal = legalAttacks(game, decision, pairs);
  if (legal === pairs) return null;
  return legal.length > pairs.length
    ? "a creature that must attack was left out"
    : "that attack breaks a restriction on attacking, or cannot be paid for";
}
