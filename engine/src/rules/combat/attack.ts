import { ask } from "../../choice/ask.ts";
import type { Answer, AttackDecision } from "../../choice/decision.ts";
import { Keyword, Rule, Type } from "../../profile/bits.ts";
import { Trait } from "../../profile/traits.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { GameEvent } from "../../state/event.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../../state/ids.ts";
import { Aspect, Field, Status, Zone } from "../../state/layout.ts";
import {
  clearStatus,
  defenderOf,
  hasKeyword,
  hasRule,
  hasStatus,
  hasType,
  isCreature,
  isPermanent,
  isPlayer,
  isTapped,
  setStatus,
  write,
} from "../../state/objects.ts";
import { seatAfter } from "../../state/seats.ts";
import { firstIn, nextAfter, objectsIn } from "../../state/zones.ts";
import { changed } from "../changed.ts";
import { unlessReplaced } from "../replacements.ts";
import { tapAll } from "../tapping.ts";
import { emit } from "../triggers.ts";
import { offerExertion } from "./exert.ts";

export const isAttacking = (game: Game, id: Id): boolean =>
  isPermanent(game, id) && hasStatus(game, id, Status.Attacking);

/** Whether a creature is free of restrictions on attacking, tapped or summoning sick though it may be (CR 508.1c). */
export function mayAttack(game: Game, id: Id): boolean {
  return (
    !hasRule(game, id, Rule.CantAttack) &&
    (!hasKeyword(game, id, Keyword.Defender) || hasRule(game, id, Rule.AttacksDespiteDefender))
  );
}

/** CR 508.1a. */
export const canAttack = (game: Game, id: Id): boolean =>
  isCreature(game, id) && !isTapped(game, id) && !isSummoningSick(game, id) && mayAttack(game, id);

/** Each opponent, followed by their planeswalkers, and then the battles that they protect (CR 508.1b). */
export function defendersAgainst(game: Game, seat: Seat): Id[] {
  const defenders: Id[] = [];
  for (
    let opponent = seatAfter(game, seat);
    opponent !== seat && !defenders.includes(opponent);
    opponent = seatAfter(game, opponent)
  ) {
    defenders.push(opponent);
    for (let id = firstIn(game, opponent, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
      if (hasType(game, id, Type.Planeswalker)) defenders.push(id);
  }
  if (game.table.traits & Trait.Battles)
    defenders.push(...objectsIn(game, seat, Zone.Battlefield).filter((id) => hasType(game, id, Type.Battle)));
  return defenders;
}

/** Adds to a declaration the creatures that must attack (CR 508.1d). */
export function legalAttacks(game: Game, { attackers, defenders }: AttackDecision, wanted: Answer): Answer {
  let pairs = wanted;
  for (const id of attackers) {
    const at = hasRule(game, id, Rule.AttacksOnlyPlayers)
      ? pairs.findIndex((other, index) => other === id && index % 2 === 0)
      : NONE;
    if (at !== NONE && !isPlayer(game, pairs[at + 1] as Id)) pairs = pairs.with(at + 1, defenders[0] as Id);
    if (hasRule(game, id, Rule.MustAttack) && !pairs.some((other, index) => other === id && index % 2 === 0))
      pairs = [...pairs, id, defenders[0] as Id];
  }
  return pairs;
}

export function faultInAttacks(game: Game, decision: AttackDecision, pairs: Answer): string | null {
  const able = new Set(decision.attackers);
  for (let i = 0; i < pairs.length; i += 2) {
    if (!able.delete(pairs[i] as Id)) return "only creatures that can attack may be declared, each once";
    if (!decision.defenders.includes(pairs[i + 1] as Id))
      return "each attacker needs a player or planeswalker that can be attacked";
  }
  return legalAttacks(game, decision, pairs) === pairs ? null : "a creature that must attack was left out";
}

export function declareAttackers(game: Game): void {
  const seat = game.active;
  const able: Id[] = [];
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
    if (canAttack(game, id)) able.push(id);
  if (able.length === 0) return;
  const pairs = ask(game, { kind: "attack", seat, attackers: able, defenders: defendersAgainst(game, seat) });
  if (pairs.length === 0) return;

  const attackers: Id[] = [];
  const tapped: Id[] = [];
  for (let i = 0; i < pairs.length; i += 2) {
    const id = pairs[i] as Id;
    attackers.push(id);
    if (!hasKeyword(game, id, Keyword.Vigilance)) tapped.push(id);
    setStatus(game, id, Status.Attacking);
    write(game, id, Field.Attacks, pairs[i + 1] as Id);
  }
  game.attackers = attackers;
  tapAll(game, tapped);
  if (game.table.heard.exert) offerExertion(game, attackers);
  if (game.table.replaced.attack)
    for (const id of attackers)
      unlessReplaced(game, new GameEvent("attack", id, defenderOf(game, id), seat, 1), () => {});
  changed(game, Aspect.Combat);
  if (game.heard.attack)
    emit(
      game,
      attackers.map((id) => new GameEvent("attack", id, defenderOf(game, id), seat, 1)),
    );
}

/** CR 511.3. */
export function endCombat(game: Game): void {
  if (game.attackers.length === 0) return;
  for (const id of game.attackers) if (isPermanent(game, id)) clearStatus(game, id, Status.InCombat);
  for (const id of game.blocks) if (isPermanent(game, id)) clearStatus(game, id, Status.InCombat);
  game.attackers = game.blocks = NO_IDS;
  changed(game, Aspect.Combat);
}
