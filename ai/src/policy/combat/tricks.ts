import {
  blockedBy,
  blockersOf,
  combatDamageOf,
  controllerOf,
  type Game,
  hasStatus,
  type Id,
  isAttacking,
  lifeOf,
  Status,
  seatAfter,
} from "stackwise/engine";
import type { Outlook } from "../outlook.ts";
import { lifeChange } from "../worth.ts";
import { biteOf, clash, Fighter, fightersOf } from "./fighter.ts";

/** The damage of the attackers that nothing blocks, or nothing blocks yet. */
export function unblockedDamage(game: Game): number {
  let damage = 0;
  for (const id of game.attackers)
    if (isAttacking(game, id) && !hasStatus(game, id, Status.Blocked))
      damage += biteOf(game, id) * combatDamageOf(game, id);
  return Math.ceil(damage);
}

/** Once blocks are declared, what a change to a creature in combat gains its controller. */
export function trickGain(
  { game, parameters }: Outlook,
  id: Id,
  power: number,
  toughness: number,
  keywords: number,
): number {
  const attackerId = isAttacking(game, id) ? id : blockedBy(game, id)[0];
  if (attackerId === undefined) return 0;
  const attacker = new Fighter(game, attackerId, parameters);
  const blockers = fightersOf(game, blockersOf(game, attackerId), parameters);
  const isBlocked = hasStatus(game, attackerId, Status.Blocked);
  if (isBlocked && blockers.length === 0) return 0;
  clash(game, attacker, blockers);
  const { gain, through } = attacker;

  const changed = blockers.find((blocker) => blocker.id === id) ?? attacker;
  changed.power = Math.max(0, changed.power + power);
  changed.toughness += toughness;
  changed.keywords |= keywords;
  clash(game, attacker, blockers);
  const life = lifeOf(game, seatAfter(game, game.active)) - unblockedDamage(game) - (isBlocked ? through : 0);
  const forAttacker = attacker.gain - gain - lifeChange(life, through - attacker.through, parameters);
  return controllerOf(game, id) === game.active ? forAttacker : -forAttacker;
}
