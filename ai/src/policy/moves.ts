import {
  type Action,
  ActionKind,
  availableMana,
  countIn,
  Frame,
  firstIn,
  type Game,
  isCreature,
  isIn,
  isSummoningSick,
  Keyword,
  lifeOf,
  type Moment,
  type Move,
  momentOf,
  NONE,
  nextAfter,
  objectsIn,
  type Profile,
  powerOf,
  priceOf,
  profileOf,
  type Seat,
  Step,
  scriptOf,
  Type,
  Zone,
} from "stackwise/engine";
import { Tenure } from "./cards/arrivals.ts";
import { clausesOf } from "./cards/clauses.ts";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { castPayoff } from "./cast-payoffs.ts";
import { clausesGain, scriptGain } from "./estimate.ts";
import { countHeld, holdWorth } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { playedWorth, printedWorth } from "./worth.ts";

/** The kind of moment that this is for a seat with priority; 0 if it is none for acting in. */
export function windowAt({ step, active, hasAttackers, topController }: Moment, seat: Seat): number {
  if (topController !== NONE) return topController === seat ? 0 : Window.Response;
  if (step === Step.DeclareBlockers) return Window.AfterBlocks;
  if (active === seat) return step === Step.Main1 ? Window.BeforeCombat : step === Step.Main2 ? Window.AfterCombat : 0;
  if (step === Step.DeclareAttackers) return hasAttackers ? Window.TheirAttack : 0;
  return step === Step.BeginCombat ? Window.TheirCombat : step === Step.End ? Window.TheirEnd : 0;
}

export const windowOf = (game: Game, seat: Seat): number => windowAt(momentOf(game), seat);

/** Whether the seat has the mana for a card in its hand that could change a fight once blocks are declared. */
export function holdsSurprise(game: Game, seat: Seat): boolean {
  const mana = availableMana(game, seat);
  const surprises = (action: Action) =>
    action.zone === Zone.Hand &&
    action.price.mana.value <= mana &&
    (purposeOf(action).windows & Window.AfterBlocks) !== 0;
  return objectsIn(game, seat, Zone.Hand).some((id) => profileOf(game, id).actions.some(surprises));
}

/** How much may happen in a turn before an ability is left alone, so that none is used for ever. */
const FREE_ABILITY_LIMIT = 24;
const ABILITY_LIMIT = 200;

export function isOverused(game: Game, { action: { kind, price } }: Move): boolean {
  if (kind === ActionKind.PlayLand || game.actionsThisTurn < FREE_ABILITY_LIMIT) return false;
  const isFree = kind !== ActionKind.Cast && price.mana.value === 0 && !price.tap && price.loyalty === null;
  return isFree || game.actionsThisTurn > ABILITY_LIMIT;
}

function repeatsLegend({ game, seat }: Outlook, { action: { kind, face } }: Move): boolean {
  if (kind !== ActionKind.Cast || (face.types & Type.Legendary) === 0) return false;
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id))
    if (profileOf(game, id).definition === face.definition) return true;
  return false;
}

const KICKED = ["kicker"];

function canKick({ game, seat }: Outlook, { action: { face, price } }: Move): boolean {
  const [choice] = face.costChoices;
  return choice?.name === "kicker" && price.mana.value + priceOf(choice.cost).mana.value <= availableMana(game, seat);
}

/** The best spell in hand that this much more mana would pay for, in points. */
function withinReach({ game, seat, parameters }: Outlook, more: number): number {
  const mana = availableMana(game, seat);
  let best = 0;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const card = profileOf(game, id);
    const short = card.manaCost.value - mana;
    if (short > 0 && short <= more && traitsOf(card).role === Role.Develop)
      best = Math.max(best, playedWorth(card, parameters));
  }
  return best;
}

/** A permanent that will be gone within the turn is worth its attack, and what it leaves behind. */
function visitWorth({ game, seat }: Outlook, face: Profile, tenure: Tenure): number {
  const hastes = (face.keywords & Keyword.Haste) !== 0 || face.statics.length > 0;
  const attacks = hastes && game.active === seat && game.step === Step.Main1;
  return (attacks ? 0.5 * face.power : 0) + (tenure === Tenure.Dies ? traitsOf(face).legacy : 0);
}

/** A fetch comes before the spells that its land will pay for. */
export const FETCH = 20;

/** A guess at what a move gains, net of the card and the other costs, mana aside. */
export function moveGain(outlook: Outlook, move: Move): number {
  const { game, seat, parameters } = outlook;
  const { object, action } = move;
  const { price, face } = action;
  const { clauses, costs, arrivals, tenure, role, fetches, manaGained } = purposeOf(action);
  if (fetches) return lifeOf(game, seat) > 1 ? FETCH : -1;
  if (repeatsLegend(outlook, move)) return -1;
  const frame = new Frame(object, seat);
  if (price.usesX) {
    frame.x = price.mana.xs > 0 ? Math.floor((availableMana(game, seat) - price.mana.value) / price.mana.xs) : 1;
    if (frame.x <= 0 && price.mana.xs > 0) return -1;
  }
  if (action.kind === ActionKind.Cast && canKick(outlook, move)) frame.paid = KICKED;
  let gain = scriptGain(outlook, action.script, clauses, frame) + clausesGain(outlook, costs, frame);
  if (manaGained > 0 && (clauses.length === 0 || gain > 0)) gain += withinReach(outlook, manaGained);
  if (action.kind === ActionKind.Cast) {
    gain += tenure === Tenure.Stays ? printedWorth(face, parameters) : visitWorth(outlook, face, tenure);
    gain += castPayoff(outlook, face.types);
    for (const effects of arrivals) gain += scriptGain(outlook, scriptOf(effects), clausesOf(effects), frame);
  } else if (typeof price.loyalty === "number") gain += parameters.loyalty * price.loyalty;
  else if (price.tap && game.active === seat && isCreature(game, object) && !isSummoningSick(game, object))
    gain -= 0.4 * powerOf(game, object);
  if (!isIn(game, object, Zone.Hand) || tenure === Tenure.Returns) return gain;
  const card = profileOf(game, object);
  if (card.types & Type.Land) return gain - parameters.card / 2;
  const hold =
    tenure === Tenure.Dies
      ? parameters.card
      : holdWorth(card, role === Role.Develop ? 0 : Math.max(0, countHeld(outlook) - 1), parameters);
  // A card that would be discarded anyway is not worth holding.
  return gain - (countIn(game, seat, Zone.Hand) > FULL_HAND ? hold / 4 : hold);
}

const FULL_HAND = 7;

/** A move must gain this much to be worth making. */
export const LEAST_GAIN = 0.15;
