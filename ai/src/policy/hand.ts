import {
  countBits,
  firstIn,
  type Game,
  hasType,
  type Id,
  isIn,
  NONE,
  nextAfter,
  objectsIn,
  type Profile,
  profileOf,
  type Seat,
  Type,
  Zone,
} from "stackwise/engine";
import { Role } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import type { Outlook } from "./outlook.ts";
import type { Parameters } from "./parameters.ts";
import { landWorth, playedWorth } from "./worth.ts";

export function countLands(game: Game, seat: Seat, zone: Zone): number {
  let lands = 0;
  for (let id = firstIn(game, seat, zone); id !== NONE; id = nextAfter(game, id))
    if (hasType(game, id, Type.Land)) lands++;
  return lands;
}

/** The types of mana that a player's permanents, or the lands in their hand, can make. */
export function manaTypes(game: Game, seat: Seat, zone: Zone): number {
  let types = 0;
  for (let id = firstIn(game, seat, zone); id !== NONE; id = nextAfter(game, id)) {
    const profile = profileOf(game, id);
    if (zone === Zone.Battlefield || profile.types & Type.Land) types |= profile.plainMana || traitsOf(profile).makes;
  }
  return types;
}

export function hasColorsFor({ manaCost }: Profile, types: number): boolean {
  for (const pip of manaCost.pips) if ((pip & types) === 0) return false;
  return true;
}

/** Of two counters that would do, the one that answers less is spent first. */
const NARROWNESS = 0.1;

/** What a spell is worth unspent: the least that casting it must gain. `held` other cards also wait for their moment. */
export function holdWorth(profile: Profile, held: number, parameters: Parameters): number {
  const { role } = traitsOf(profile);
  if (role === Role.Develop) {
    // A spell that only replaces itself is still better cast than kept.
    const most = (profile.types & Type.Creature ? 1.6 : profile.types & Type.Permanent ? 1 : 0.7) * parameters.card;
    return Math.min(most, (profile.enchant ? 0.2 : 0.4) * playedWorth(profile, parameters));
  }
  const worth =
    role === Role.Removal
      ? parameters.holdRemoval + 0.15 * profile.manaCost.value
      : role === Role.Counter
        ? parameters.holdCounter - (traitsOf(profile).isNarrow ? NARROWNESS : 0)
        : parameters.holdTrick;
  return held === 0 ? worth : worth * parameters.holdDecay ** held;
}

/** How many cards in the seat's hand wait for their moment. */
export function countHeld({ game, seat }: Outlook): number {
  let held = 0;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id))
    if (!hasType(game, id, Type.Land) && traitsOf(profileOf(game, id)).role !== Role.Develop) held++;
  return held;
}

/** The life that the seat's hand could take from the opponent, given time. */
export function burnInHand({ game, seat }: Outlook): number {
  let burn = 0;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id))
    burn += traitsOf(profileOf(game, id)).burn;
  return burn;
}

/** The seat's own hand. */
export function handWorth({ game, seat, parameters }: Outlook, landsInPlay: number): number {
  let worth = 0;
  let lands = landsInPlay;
  let held = 0;
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const profile = profileOf(game, id);
    if (profile.types & Type.Unknown) worth += parameters.card;
    else if (profile.types & Type.Land) worth += 0.6 * landWorth(lands++, parameters);
    else worth += holdWorth(profile, traitsOf(profile).role === Role.Develop ? 0 : held++, parameters);
  }
  return worth;
}

/** How much the seat wants cards to keep or to draw, given its mana. `forgo` takes one out of the reckoning. */
export class Needs {
  private readonly outlook: Outlook;
  private readonly types: number;
  private lands: number;

  constructor(outlook: Outlook) {
    const { game, seat } = outlook;
    this.outlook = outlook;
    this.types = manaTypes(game, seat, Zone.Battlefield) | manaTypes(game, seat, Zone.Hand);
    this.lands = countLands(game, seat, Zone.Battlefield) + countLands(game, seat, Zone.Hand);
  }

  /** An average card is about 3. */
  wish(id: Id): number {
    const { game, seat, parameters } = this.outlook;
    const profile = profileOf(game, id);
    if (profile.types & Type.Unknown) return parameters.card;
    if (profile.types & Type.Land) {
      const others = this.lands - (isIn(game, id, Zone.Hand) ? 1 : 0);
      const newColors = countBits(traitsOf(profile).makes & ~this.types & this.colorsWanted());
      const isNeeded = objectsIn(game, seat, Zone.Hand).some(
        (card) => profileOf(game, card).manaCost.value === others + 1,
      );
      return (
        (LAND_WISH[others] ?? 0.3) +
        (isNeeded ? 2 : 0) +
        3 * Math.min(1, newColors) +
        0.1 * countBits(traitsOf(profile).makes)
      );
    }
    const landsShort = Math.max(0, profile.manaCost.value - this.lands);
    const worth = 2.5 + 0.3 * playedWorth(profile, parameters);
    return worth * 0.72 ** landsShort * (hasColorsFor(profile, this.types) ? 1 : 0.65);
  }

  forgo(id: Id): void {
    const { game } = this.outlook;
    if (isIn(game, id, Zone.Hand) && hasType(game, id, Type.Land)) this.lands--;
  }

  private colorsWanted(): number {
    const { game, seat } = this.outlook;
    let colors = 0;
    for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id))
      colors |= profileOf(game, id).manaCost.colors;
    return colors;
  }
}

/** By how many other lands the player has, in play and in hand. */
const LAND_WISH = [9, 8, 6.5, 3.8, 2.4, 1.4, 0.8];
