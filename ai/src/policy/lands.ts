import {
  availableMana,
  countBits,
  firstIn,
  type Game,
  type Move,
  mulligansTaken,
  NONE,
  nextAfter,
  objectsIn,
  profileOf,
  type Seat,
  Type,
  Zone,
} from "stackwise/engine";
import { Role } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { countLands, hasColorsFor, manaTypes } from "./hand.ts";
import type { Outlook } from "./outlook.ts";

function countSources(game: Game, seat: Seat, pip: number): number {
  let sources = 0;
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    const profile = profileOf(game, id);
    if ((profile.plainMana || traitsOf(profile).makes) & pip) sources++;
  }
  return sources;
}

/** Orders land drops: the colours that the hand lacks, and a tapped land on a turn that can spare the mana. */
export function landDropWorth({ game, seat }: Outlook, { action }: Move): number {
  const { makes, entersTapped } = traitsOf(action.face);
  const mana = availableMana(game, seat);
  const types = manaTypes(game, seat, Zone.Battlefield) | makes;
  let worth = 0.05 * countBits(makes);
  let spendable = 0;
  let needsOneMore = false;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const card = profileOf(game, id);
    if (card.types & Type.Land) continue;
    const { value, pips } = card.manaCost;
    const soon = 1 / Math.max(1, value - mana);
    let asked = 0;
    for (const pip of pips) if (pip & makes && ++asked > countSources(game, seat, pip)) worth += soon / asked;
    if (value > mana + 1 || !hasColorsFor(card, types)) continue;
    if (!entersTapped) worth += 0.2 * value;
    const isWanted = traitsOf(card).role === Role.Develop || mana > 0;
    if (isWanted) spendable += value;
    needsOneMore ||= isWanted && (value === mana + 1 || spendable === mana + 1);
  }
  return worth + (entersTapped ? (needsOneMore ? -2 : 2) : 0);
}

const SMALLEST_HAND = 4;

/** London mulligan: the hand shown has seven cards, and loses one for each mulligan taken. */
export function shouldMulligan({ game, seat }: Outlook): boolean {
  const hand = objectsIn(game, seat, Zone.Hand).map((id) => profileOf(game, id));
  const kept = hand.length - mulligansTaken(game, seat);
  if (kept <= SMALLEST_HAND) return false;
  const lands = countLands(game, seat, Zone.Hand);
  const spells = hand.filter(({ types }) => (types & Type.Land) === 0);
  if (lands === 0 || spells.length === 0) return true;
  if (kept === SMALLEST_HAND + 1) return false;
  const types = manaTypes(game, seat, Zone.Hand);
  const castableWith = (mana: number) =>
    spells.filter((card) => card.manaCost.value <= mana && hasColorsFor(card, types)).length;
  if (lands === 1) return castableWith(1) < (kept === hand.length ? 4 : 2);
  if (kept < hand.length) return false;
  return spells.length === 1 || (lands === 2 && castableWith(3) === 0);
}
