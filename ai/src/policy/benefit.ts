import {
  availableMana,
  controllerOf,
  countIn,
  evaluate,
  type Frame,
  firstIn,
  type Game,
  hasRule,
  type Id,
  isCreature,
  isPlayer,
  lifeOf,
  matches,
  NONE,
  nextAfter,
  type Profile,
  profileOf,
  Rule,
  type Seat,
  Step,
  Zone,
  zoneOf,
} from "stackwise/engine";
import { againstStack } from "./against-stack.ts";
import { type Clause, Touch } from "./cards/clause.ts";
import { traitsOf } from "./cards/traits.ts";
import { unblockedDamage } from "./combat/tricks.ts";
import { burnInHand } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { HINT, lossOf, toPermanent } from "./to-permanent.ts";
import { lifeChange, playedWorth, WIN } from "./worth.ts";

/** For burn at a player whom the rest of the hand can finish. */
const FINISHING = 4;

/** A clause with its numbers worked out, which are the same whoever receives it. */
export interface Measured {
  readonly clause: Clause;
  readonly amount: number;
  readonly toughness: number;
}

export const measured = ({ game }: Outlook, clause: Clause, frame: Frame): Measured => ({
  clause,
  amount: evaluate(game, clause.amount, frame),
  toughness: evaluate(game, clause.toughness, frame),
});

/** What a clause on one recipient gains the seat, in points. */
export function benefit(outlook: Outlook, { clause, amount, toughness }: Measured, id: Id, frame: Frame): number {
  const { game, seat } = outlook;
  const side = isPlayer(game, id) ? id : controllerOf(game, id);
  if (clause.unless !== null && side !== seat && availableMana(game, side) >= evaluate(game, clause.unless, frame))
    return 0;
  const read = outlook.readsStack && side !== id ? againstStack(outlook, clause, id, frame) : null;
  if (read !== null) return read;
  let gain: number;
  if (side === id || clause.touch >= Touch.Draw) gain = toPlayer(outlook, clause, side, amount, frame);
  else if (zoneOf(game, id) === Zone.Battlefield) gain = toPermanent(outlook, clause, id, amount, toughness, frame);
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
      return drawGain(outlook, player, amount);
    case Touch.Discard:
      return player === outlook.seat
        ? -0.6 * parameters.card * Math.min(amount, Math.max(1, countIn(game, player, Zone.Hand) - 1))
        : -parameters.card * Math.min(amount, countIn(game, player, Zone.Hand)) - HINT;
    case Touch.Mill:
      return millGain(outlook, player, amount);
    case Touch.Edict:
      return -amount * cheapestLoss(outlook, clause, player, frame) - HINT;
    case Touch.Protect:
      return game.step === Step.DeclareBlockers && player !== game.active
        ? -lifeChange(lifeOf(game, player), -unblockedDamage(game), parameters)
        : HINT;
    default:
      return amount * clause.points * (clause.unseen ? parameters.unseen : 1);
  }
}

function toLife(outlook: Outlook, player: Seat, change: number): number {
  const { game, seat, parameters } = outlook;
  const isUnderAttack = game.step === Step.DeclareBlockers && player !== game.active;
  const life = lifeOf(game, player) - (isUnderAttack ? unblockedDamage(game) : 0);
  const finishes = player !== seat && change < 0 && life <= 12 && burnInHand(outlook) >= life;
  return lifeChange(life, change, parameters) - (finishes ? FINISHING : 0);
}

/** A library of fewer cards than this is running out. */
export const LOW_LIBRARY = 6;

function drawGain({ game, parameters }: Outlook, player: Seat, amount: number): number {
  const left = countIn(game, player, Zone.Library) - amount;
  return left < 0 ? -WIN / 2 : amount * (left < LOW_LIBRARY ? -HINT : parameters.card);
}

/** Down to this many cards, a library is in no danger. */
const SAFE_LIBRARY = 12;

function millGain({ game, seat }: Outlook, player: Seat, amount: number): number {
  if (countIn(game, player, Zone.Library) - amount < SAFE_LIBRARY) return -0.5 * amount;
  const wantsIt =
    usesGraveyard(game, player, Zone.Graveyard) ||
    usesGraveyard(game, player, Zone.Battlefield) ||
    (player === seat && usesGraveyard(game, player, Zone.Hand));
  return Math.min(amount, 5) * (wantsIt ? 0.4 : -2 * HINT);
}

function usesGraveyard(game: Game, player: Seat, zone: Zone): boolean {
  for (let id = firstIn(game, player, zone); id !== NONE; id = nextAfter(game, id))
    if (traitsOf(profileOf(game, id)).usesGraveyard) return true;
  return false;
}

function cheapestLoss(outlook: Outlook, { filter }: Clause, player: Seat, frame: Frame): number {
  const { game } = outlook;
  let least = WIN;
  let last: Profile | null = null;
  for (let id = firstIn(game, player, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    if (profileOf(game, id) === last || (filter !== null && !matches(game, filter, id, frame))) continue;
    if (!isCreature(game, id)) last = profileOf(game, id);
    least = Math.min(least, lossOf(outlook, id));
  }
  return least === WIN ? 0 : least;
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
