import { ask } from "../../choice/ask.ts";
import { Keyword, Rule, Type } from "../../profile/bits.ts";
import { Trait } from "../../profile/traits.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { GameEvent } from "../../state/event.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../../state/ids.ts";
import { Aspect, Field, Status, Zone } from "../../state/layout.ts";
import {
  clearStatus,
  controllerOf,
  defenderOf,
  hasKeyword,
  hasRule,
  hasStatus,
  hasType,
  isCreature,
  isPermanent,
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
import { mayAttackThe } from "./attack-legality.ts";
import { declareBands } from "./banding.ts";
import { offerExertion } from "./exert.ts";
import { agreedAttacks, tollsDue } from "./tolls.ts";

export const isAttacking = (game: Game, id: Id): boolean =>
  isPermanent(game, id) && hasStatus(game, id, Status.Attacking);

/** Whether a creature is free of restrictions on attacking, tapped or summoning sick though it may be (CR 508.1c). */
export function mayAttack(game: Game, id: Id): boolean {
  return (
    !hasRule(game, id, Rule.CantAttack) &&
    (!hasKeyword(game, id, Keyword.Defender) || hasRule(game, id, Rule.AttacksDespiteDefender)) &&
    (game.rules.length === 0 ||
      !game.table.restricted.attack ||
      defendersAgainst(game, controllerOf(game, id)).some((defender) => mayAttackThe(game, id, defender)))
  );
}

/** CR 508.1a. */
export const canAttack = (game: Game, id: Id): boolean =>
  isCreature(game, id) &&
  !isTapped(game, id) &&
  (!isSummoningSick(game, id) || hasRule(game, id, Rule.AttacksAsIfHasty)) &&
  mayAttack(game, id);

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

export function declareAttackers(game: Game): void {
  const seat = game.active;
  const able: Id[] = [];
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
    if (canAttack(game, id)) able.push(id);
  if (able.length === 0) return;
  const decision = { kind: "attack", seat, attackers: able, defenders: defendersAgainst(game, seat) } as const;
  const declared = ask(game, decision);
  const pairs = game.table.restricted.attack ? agreedAttacks(game, decision, declared) : declared;
  if (pairs.length === 0) return;

  const payTolls = game.table.restricted.attack ? tollsDue(game, seat, "attack", pairs) : null;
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
  if (game.table.traits & Trait.Banding) declareBands(game, attackers);
  tapAll(game, tapped);
  payTolls?.();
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
