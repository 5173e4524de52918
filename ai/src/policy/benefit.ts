import {
  availableMana,
  canAttack,
  combatDamageOf,
  controllerOf,
  countIn,
  damageOn,
  evaluate,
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
  isPlayer,
  isSummoningSick,
  isTapped,
  Keyword,
  keywordsOf,
  lifeOf,
  loyaltyOf,
  matches,
  NONE,
  nextAfter,
  powerOf,
  profileOf,
  type Quantity,
  Rule,
  type Seat,
  Status,
  Step,
  seatAfter,
  Type,
  toughnessOf,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { type Clause, Touch } from "./cards/clause.ts";
import { traitsOf } from "./cards/traits.ts";
import { trickGain, unblockedDamage } from "./combat/tricks.ts";
import { burnInHand } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { bodyWorth, EVASION, lifeChange, permanentWorth, playedWorth, usefulness, WIN } from "./worth.ts";

/** Enough to tell which way an instruction cuts where it does next to nothing. */
const HINT = 0.05;
/** For burn at a player whom the rest of the hand can finish. */
const FINISHING = 4;

const sizeOf = (game: Game, quantity: Quantity, frame: Frame) =>
  typeof quantity === "number" ? quantity : evaluate(game, quantity, frame);

/** What a clause on one recipient gains the seat, in points. */
export function benefit(outlook: Outlook, clause: Clause, id: Id, frame: Frame): number {
  const { game, seat } = outlook;
  const side = isPlayer(game, id) ? id : controllerOf(game, id);
  if (clause.unless !== null && side !== seat && availableMana(game, side) >= sizeOf(game, clause.unless, frame))
    return 0;
  const amount = sizeOf(game, clause.amount, frame);
  let gain: number;
  if (side === id || clause.touch >= Touch.Draw) gain = toPlayer(outlook, clause, side, amount, frame);
  else if (zoneOf(game, id) === Zone.Battlefield) gain = toPermanent(outlook, clause, id, amount, frame);
  else return toCard(outlook, clause, id, side === seat);
  return side === seat ? gain : -gain;
}

function toPlayer(outlook: Outlook, clause: Clause, player: Seat, amount: number, frame: Frame): number {
  const { game, parameters } = outlook;
  switch (clause.touch) {
    case Touch.Damage:
      return toLife(outlook, player, -amount);
    case Touch.Life:
      return toLife(outlook, player, amount);
    case Touch.Draw:
      return amount > countIn(game, player, Zone.Library) ? -WIN / 2 : amount * parameters.card;
    case Touch.Discard:
      return player === outlook.seat
        ? -0.6 * parameters.card * Math.min(amount, Math.max(1, countIn(game, player, Zone.Hand) - 1))
        : -parameters.card * Math.min(amount, countIn(game, player, Zone.Hand)) - HINT;
    case Touch.Edict:
      return -amount * cheapestLoss(outlook, clause, player, frame) - HINT;
    case Touch.Protect:
      return game.step === Step.DeclareBlockers && player !== game.active
        ? -lifeChange(lifeOf(game, player), -unblockedDamage(game), parameters)
        : HINT;
    default:
      return amount * clause.points;
  }
}

function toLife(outlook: Outlook, player: Seat, change: number): number {
  const { game, seat, parameters } = outlook;
  const isUnderAttack = game.step === Step.DeclareBlockers && player !== game.active;
  const life = lifeOf(game, player) - (isUnderAttack ? unblockedDamage(game) : 0);
  const finishes = player !== seat && change < 0 && life <= 12 && burnInHand(outlook) >= life;
  return lifeChange(life, change, parameters) - (finishes ? FINISHING : 0);
}

function cheapestLoss(outlook: Outlook, { filter }: Clause, player: Seat, frame: Frame): number {
  const { game } = outlook;
  let least = WIN;
  for (let id = firstIn(game, player, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
    if (filter === null || matches(game, filter, id, frame)) least = Math.min(least, lossOf(outlook, id));
  return least === WIN ? 0 : least;
}

/** What a permanent's controller loses with it, the damage that it is about to deal included. */
export function lossOf({ game, parameters }: Outlook, id: Id): number {
  const worth = permanentWorth(game, id, parameters);
  if (hasType(game, id, Type.Land)) return 1.5 * worth;
  if (!hasStatus(game, id, Status.Attacking) || hasStatus(game, id, Status.Blocked) || game.step > Step.DeclareBlockers)
    return worth;
  const damage = combatDamageOf(game, id);
  const life =
    lifeOf(game, seatAfter(game, game.active)) - (game.step === Step.DeclareBlockers ? unblockedDamage(game) : damage);
  return worth + lifeChange(life, damage, parameters);
}

function toPermanent(outlook: Outlook, clause: Clause, id: Id, amount: number, frame: Frame): number {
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
      return hasStatus(game, id, Status.Token)
        ? -lossOf(outlook, id)
        : Math.min(-HINT, parameters.card + 0.5 * traitsOf(profileOf(game, id)).impact - lossOf(outlook, id));
    case Touch.Pump:
      return pumpGain(outlook, clause, id, amount, sizeOf(game, clause.toughness, frame));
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

/** A spell, or a card in a graveyard or in exile: the gain to the seat. */
function toCard({ game, parameters }: Outlook, { touch }: Clause, id: Id, isOwn: boolean): number {
  const worth = playedWorth(profileOf(game, id), parameters);
  const sign = isOwn ? 1 : -1;
  if (zoneOf(game, id) === Zone.Stack) {
    if (touch !== Touch.Counter && touch !== Touch.Remove && touch !== Touch.ToHand) return sign * HINT;
    return hasRule(game, id, Rule.CantBeCountered) ? -HINT : -sign * worth;
  }
  if (touch === Touch.ToBattlefield) return worth;
  if (touch === Touch.ToHand) return sign * (0.7 * parameters.card + 0.2 * worth);
  return touch === Touch.Remove
    ? -sign * (traitsOf(profileOf(game, id)).playsFromGraveyard ? 1 : HINT)
    : sign * HINT * worth;
}
