import {
  type Action,
  ActionKind,
  availableMana,
  countBits,
  Frame,
  firstIn,
  type Game,
  holds,
  type Move,
  mentions,
  mulligansTaken,
  NONE,
  nextAfter,
  objectsIn,
  once,
  type Profile,
  profileOf,
  type Seat,
  Type,
  Zone,
} from "stackwise/engine";
import { arrivalsOf } from "./cards/arrivals.ts";
import { type Clause, Touch } from "./cards/clause.ts";
import { clausesOf } from "./cards/clauses.ts";
import { purposeOf, Role } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { countLands, hasColorsFor, manaTypes } from "./hand.ts";
import type { Outlook } from "./outlook.ts";

export const isLandDrop = ({ action }: Move): boolean => action.kind === ActionKind.PlayLand;

function countSources(game: Game, seat: Seat, pip: number): number {
  let sources = 0;
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    const profile = profileOf(game, id);
    if ((profile.plainMana || traitsOf(profile).makes) & pip) sources++;
  }
  return sources;
}

/** How much the hand wants one more source of these types of mana: most where a spell that is nearly due lacks it. */
export function colorWish({ game, seat }: Outlook, makes: number): number {
  const mana = availableMana(game, seat);
  let wish = 0;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const { value, pips } = profileOf(game, id).manaCost;
    let asked = 0;
    for (const pip of pips)
      if (pip & makes && ++asked > countSources(game, seat, pip)) wish += 1 / Math.max(1, value - mana) / asked;
  }
  return wish;
}

/** Whether a land that makes these types would let the seat spend more mana this turn, were it untapped. */
export function needsOneMore({ game, seat }: Outlook, makes: number): boolean {
  const mana = availableMana(game, seat);
  const before = manaTypes(game, seat, Zone.Battlefield);
  // A bit for each total that some of the spells add up to.
  let totals = 1;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const card = profileOf(game, id);
    const { value } = card.manaCost;
    if (card.types & Type.Land || value > mana + 1 || !hasColorsFor(card, before | makes)) continue;
    if (mana === 0 && traitsOf(card).role !== Role.Develop) continue;
    if (!hasColorsFor(card, before)) return true;
    totals |= totals << value;
  }
  return ((totals >> (mana + 1)) & 1) === 1;
}

/** As a land does that returns one to the hand: there must be another, and it is best tapped first. */
const actsOnLands = once((face: Profile): boolean => mentions(arrivalsOf(face), "land"));

const WASTED_DROP = -10;

/** Orders land drops: the colours that the hand lacks, and a tapped land on a turn that can spare the mana. */
export function landDropWorth(outlook: Outlook, { object, action }: Move): number {
  if (actsOnLands(action.face) && countLands(outlook.game, outlook.seat, Zone.Battlefield) === 0) return WASTED_DROP;
  const { makes, entersTapped, untappingTerms } = traitsOf(action.face);
  const worth = 0.05 * countBits(makes) + colorWish(outlook, makes);
  const isTapped =
    typeof entersTapped === "boolean"
      ? entersTapped
      : holds(outlook.game, entersTapped, new Frame(object, outlook.seat));
  const isNeeded = needsOneMore(outlook, makes);
  if (isTapped) return worth + (isNeeded ? -2 : entersTapped === true ? 2 : 0.5);
  return worth + (untappingTerms.length > 0 ? (isNeeded ? 1.7 : 1.8) : isNeeded ? 2 : 0);
}

/** It shows more cards, parts with some, or has to do with lands. */
const bearsOnLandDrop = once((action: Action): boolean => {
  const { clauses, costs, arrivals } = purposeOf(action);
  const digs = ({ touch, unseen }: Clause) => unseen || touch === Touch.Draw || touch === Touch.Discard;
  return [...clauses, ...costs, ...arrivals.flatMap(clausesOf)].some(digs) || mentions(action.face.abilities, "land");
});

/** Whether a move can as well follow any of these land drops, when there will be more mana to choose with. */
export const waitsFor = (lands: readonly Move[], { action }: Move): boolean =>
  lands.length > 0 && !bearsOnLandDrop(action) && !lands.some((land) => actsOnLands(land.action.face));

const SMALLEST_HAND = 4;

/** London mulligan: the hand shown has seven cards, and loses one for each mulligan taken. */
export function shouldMulligan({ game, seat }: Outlook): boolean {
  const hand = objectsIn(game, seat, Zone.Hand).map((id) => profileOf(game, id));
  const kept = hand.length - mulligansTaken(game, seat);
  if (kept <= SMALLEST_HAND) return false;
  const realLands = countLands(game, seat, Zone.Hand);
  const isAsGoodAsLand = (card: Profile) =>
    traitsOf(card).manaToFindLand <= Math.min(1, realLands) ||
    (realLands > 0 && card.manaAbilities.length > 0 && card.manaCost.value <= 1);
  const spells = hand.filter(({ types }) => (types & Type.Land) === 0);
  const lands = realLands + spells.filter(isAsGoodAsLand).length;
  if (lands === 0 || spells.length === 0) return true;
  if (kept === SMALLEST_HAND + 1) return false;
  const types = lands > realLands ? ~0 : manaTypes(game, seat, Zone.Hand);
  const castableWith = (mana: number) =>
    spells.filter((card) => card.manaCost.value <= mana && hasColorsFor(card, types)).length;
  if (lands === 1) return castableWith(1) < (kept === hand.length ? 4 : 2);
  if (kept < hand.length) return false;
  return spells.length === 1 || (lands === 2 && castableWith(3) === 0);
}
