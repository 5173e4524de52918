import {
  canAttack,
  combatDamageOf,
  controllerOf,
  damageOn,
  type Frame,
  firstIn,
  type Game,
  hasKeyword,
  hasRule,
  hasStatus,
  hasType,
  hostOf,
  type Id,
  isCreature,
  isPermanent,
  isSummoningSick,
  isTapped,
  Keyword,
  keywordsOf,
  landDropsLeft,
  lifeOf,
  loyaltyOf,
  mayBlock,
  NONE,
  nextAfter,
  powerOf,
  profileOf,
  Rule,
  Status,
  Step,
  seatAfter,
  Type,
  toughnessOf,
  Zone,
} from "stackwise/engine";
import { type Clause, Touch } from "./cards/clause.ts";
import { traitsOf } from "./cards/traits.ts";
import { trickGain, unblockedDamage } from "./combat/tricks.ts";
import { countLands } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { bodyWorth, EVASION, landWorth, lifeChange, permanentWorth, usefulness } from "./worth.ts";

/** Enough to tell which way an instruction cuts where it does next to nothing. */
export const HINT = 0.05;

/** What a permanent's controller loses with it, the damage that it is about to deal included. */
export function lossOf({ game, parameters }: Outlook, id: Id): number {
  if (hasType(game, id, Type.Land) && !isCreature(game, id))
    return 1 + landWorth(countLands(game, controllerOf(game, id), Zone.Battlefield) - 1, parameters);
  const worth = Math.max(HINT, permanentWorth(game, id, parameters) - 0.7 * traitsOf(profileOf(game, id)).legacy);
  if (!hasStatus(game, id, Status.Attacking) || hasStatus(game, id, Status.Blocked) || game.step > Step.DeclareBlockers)
    return worth;
  const damage = combatDamageOf(game, id);
  const life =
    lifeOf(game, seatAfter(game, game.active)) - (game.step === Step.DeclareBlockers ? unblockedDamage(game) : damage);
  return worth + lifeChange(life, damage, parameters);
}

/** What a clause on a permanent gains its controller. */
export function toPermanent(
  outlook: Outlook,
  clause: Clause,
  id: Id,
  amount: number,
  toughness: number,
  frame: Frame,
): number {
  const { game, parameters } = outlook;
  switch (clause.touch) {
    case Touch.Damage:
      if (!isCreature(game, id))
        return amount >= loyaltyOf(game, id) ? -lossOf(outlook, id) : -parameters.loyalty * amount;
      return amount >= toughnessOf(game, id) - damageOn(game, id) && !hasKeyword(game, id, Keyword.Indestructible)
        ? -lossOf(outlook, id)
        : inCombat(outlook, id, 0, -amount, 0) - HINT;
    case Touch.Destroy:
      return hasKeyword(game, id, Keyword.Indestructible) ? -HINT : -lossOf(outlook, id);
    case Touch.Remove:
      return -lossOf(outlook, id);
    case Touch.ToHand:
      return bounceGain(outlook, id);
    case Touch.Pump:
      return pumpGain(outlook, clause, id, amount, toughness);
    case Touch.Disable:
      return clause.brief
        ? -sidelined(outlook, id)
        : -0.45 * usefulness(game, id) * permanentWorth(game, id, parameters);
    case Touch.Tap:
      return -sidelined(outlook, id);
    case Touch.Steal:
      if (controllerOf(game, id) === frame.controller) return -HINT;
      return clause.brief ? -2 * sidelined(outlook, id) : -2 * permanentWorth(game, id, parameters);
    case Touch.Untap:
      return isTapped(game, id) ? HINT * (2 + powerOf(game, id)) : 0;
    case Touch.Ready:
      return isAboutToAttack(game, id) ? (isCreature(game, id) ? 0.3 * powerOf(game, id) : 1) : HINT;
    case Touch.Animate:
      return animationGain(outlook, clause, id, amount || powerOf(game, id));
    case Touch.Flicker:
      if (hasStatus(game, id, Status.Token)) return -lossOf(outlook, id);
      return (
        0.8 * traitsOf(profileOf(game, id)).impact +
        inCombat(outlook, id, -powerOf(game, id), 0, Keyword.Indestructible)
      );
    case Touch.Protect:
      return inCombat(outlook, id, 0, 0, Keyword.Indestructible) + 0.01 * permanentWorth(game, id, parameters);
    case Touch.Attach:
      return attachGain(outlook, frame.source, id);
    case Touch.Wield:
      return HINT * (3 * powerOf(game, id) + toughnessOf(game, id));
    default:
      return HINT;
  }
}

function animationGain({ game, parameters }: Outlook, { brief }: Clause, id: Id, power: number): number {
  if (isCreature(game, id)) return -HINT;
  if (!brief) return bodyWorth(power, power, 0, parameters);
  if (!isAboutToAttack(game, id)) return -HINT;
  for (
    let other = firstIn(game, seatAfter(game, game.active), Zone.Battlefield);
    other !== NONE;
    other = nextAfter(game, other)
  ) {
    const stopsIt = isCreature(game, other) && !isTapped(game, other) && toughnessOf(game, other) > power;
    if (stopsIt && mayBlock(game, other, id)) return -HINT;
  }
  return 0.45 * power;
}

/** Always a loss, but least for what is cheap to play again and does something as it enters. */
function bounceGain(outlook: Outlook, id: Id): number {
  const { game, seat, parameters } = outlook;
  if (hasStatus(game, id, Status.Token)) return -lossOf(outlook, id);
  const { impact, entersTapped } = traitsOf(profileOf(game, id));
  if (hasType(game, id, Type.Land) && !isCreature(game, id)) {
    const isOwnTurn = controllerOf(game, id) === seat && game.active === seat;
    const isSpare = isOwnTurn && landDropsLeft(game, seat) > 0 && countLands(game, seat, Zone.Hand) === 0;
    return (isSpare ? -HINT : -0.8 * lossOf(outlook, id)) - (isTapped(game, id) ? 0 : 0.3) - (entersTapped ? 0.5 : 0);
  }
  const gain = parameters.card + 0.5 * impact - lossOf(outlook, id);
  return Math.min(gain, HINT * (0.1 * gain - 2));
}

const inCombat = (outlook: Outlook, id: Id, power: number, toughness: number, keywords: number) =>
  outlook.game.step === Step.DeclareBlockers && hasStatus(outlook.game, id, Status.InCombat)
    ? trickGain(outlook, id, power, toughness, keywords)
    : 0;

const isAboutToAttack = (game: Game, id: Id) =>
  game.step < Step.DeclareAttackers &&
  controllerOf(game, id) === game.active &&
  !isTapped(game, id) &&
  !isSummoningSick(game, id);

/** What keeping a creature out of this turn's combat costs its controller. */
function sidelined({ game }: Outlook, id: Id): number {
  if (!isCreature(game, id) || isTapped(game, id) || game.step >= Step.DeclareAttackers) return HINT;
  if (controllerOf(game, id) === game.active) return canAttack(game, id) ? 0.5 * powerOf(game, id) : HINT;
  return hasRule(game, id, Rule.CantBlock) ? HINT : 0.1 * (powerOf(game, id) + toughnessOf(game, id));
}

function pumpGain(outlook: Outlook, { brief, keywords }: Clause, id: Id, power: number, toughness: number): number {
  const { game, parameters } = outlook;
  if (!isCreature(game, id)) return 0;
  if (toughnessOf(game, id) - damageOn(game, id) + toughness <= 0) return -lossOf(outlook, id);
  const now = inCombat(outlook, id, power, toughness, keywords);
  const has = keywordsOf(game, id);
  const before = bodyWorth(powerOf(game, id), toughnessOf(game, id), has, parameters);
  const after = bodyWorth(powerOf(game, id) + power, toughnessOf(game, id) + toughness, has | keywords, parameters);
  const lasting = (after - before) * usefulness(game, id) * (1 + 0.01 * before);
  if (!brief) return now + lasting;
  const hastens = keywords & Keyword.Haste && game.step === Step.Main1 && isSummoningSick(game, id);
  if (hastens) return 0.4 * (powerOf(game, id) + power);
  const attacks =
    isAboutToAttack(game, id) || (game.step === Step.DeclareAttackers && hasStatus(game, id, Status.Attacking));
  return now + lasting * (attacks ? 0.45 : 0.01);
}

/** Equipment moves only to a better bearer, so that it never goes back and forth. */
function attachGain(outlook: Outlook, equipment: Id, id: Id): number {
  const { game } = outlook;
  const suits = (bearer: Id) =>
    usefulness(game, bearer) *
    (1.5 + (hasKeyword(game, bearer, EVASION) ? 1 : 0) + (isAboutToAttack(game, bearer) ? 0.5 : 0));
  const host = hostOf(game, equipment);
  return isPermanent(game, host) ? suits(id) - suits(host) - 0.6 : suits(id);
}
