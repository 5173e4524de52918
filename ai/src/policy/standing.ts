import {
  countersOn,
  countIn,
  firstIn,
  hasType,
  isOver,
  lifeOf,
  NONE,
  nextAfter,
  profileOf,
  type Seat,
  seatAfter,
  Type,
  typesOf,
  Zone,
} from "stackwise/engine";
import { LOW_LIBRARY } from "./benefit.ts";
import { traitsOf } from "./cards/traits.ts";
import { menace, untappedOf } from "./combat/attacks.ts";
import { armyOf, FATAL_POISON } from "./combat/fighter.ts";
import { countLands, handWorth } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { landWorth, lifeChange, lifeWorth, permanentWorth, WIN } from "./worth.ts";

/** A card that can still be played from the graveyard. */
const SECOND_USE = 0.8;

/** What is public of a player's position. */
function holdings({ game, parameters }: Outlook, player: Seat): number {
  let worth =
    lifeWorth(lifeOf(game, player), parameters) - 3 * Math.max(0, LOW_LIBRARY - countIn(game, player, Zone.Library));
  const poison = countersOn(game, player, "poison");
  if (poison > 0) worth += lifeChange(2 * FATAL_POISON, -2 * poison, parameters);
  let lands = 0;
  let otherSources = 0;
  for (let id = firstIn(game, player, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    if (hasType(game, id, Type.Land)) worth += landWorth(lands++, parameters);
    else if (profileOf(game, id).manaAbilities.some(({ automatic, consumes }) => automatic && !consumes))
      otherSources++;
    if ((typesOf(game, id) & (Type.Land | Type.Creature)) !== Type.Land) worth += permanentWorth(game, id, parameters);
  }
  for (; otherSources > 0; otherSources--) worth += parameters.ramp * landWorth(lands++, parameters);
  if (game.table.actionZones & (1 << Zone.Graveyard)) {
    for (let id = firstIn(game, player, Zone.Graveyard); id !== NONE; id = nextAfter(game, id))
      if (traitsOf(profileOf(game, id)).playsFromGraveyard) worth += SECOND_USE;
  }
  return worth;
}

/** An attack two turns off is never sure enough to count as lethal. */
const FAR_THREAT = 15;

/** As a turn starts, what the active player's attack and then the other's are worth to the seat. */
function comingAttacks({ game, seat, parameters }: Outlook): number {
  const { active } = game;
  const other = seatAfter(game, active);
  const first = armyOf(game, active, parameters);
  const second = armyOf(game, other, parameters);
  const worth =
    parameters.swingBack * menace(game, first, untappedOf(game, second), lifeOf(game, other), parameters) -
    parameters.followUp * Math.min(FAR_THREAT, menace(game, second, first, lifeOf(game, active), parameters));
  return active === seat ? worth : -worth;
}

/** How far ahead the seat is, in points. A game that it has lost is less bad the nearer it came. */
export function position(outlook: Outlook): number {
  const { game, seat, opponent, parameters } = outlook;
  if (isOver(game)) {
    if (game.outcome !== "won") return -WIN / 10;
    return game.winner === seat ? WIN : lifeWorth(Math.min(0, lifeOf(game, seat)), parameters) - WIN / 2;
  }
  const hands =
    handWorth(outlook, countLands(game, seat, Zone.Battlefield)) - parameters.card * countIn(game, opponent, Zone.Hand);
  return holdings(outlook, seat) - holdings(outlook, opponent) + hands;
}

/** The same as a turn starts, with the attacks that are coming. */
export const standing = (outlook: Outlook): number =>
  position(outlook) + (isOver(outlook.game) ? 0 : comingAttacks(outlook));
