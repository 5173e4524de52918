import {
  countIn,
  firstIn,
  hasType,
  isOver,
  lifeOf,
  NONE,
  nextAfter,
  profileOf,
  type Seat,
  Type,
  typesOf,
  Zone,
} from "stackwise/engine";
import { traitsOf } from "./cards/traits.ts";
import { menace, untappedOf } from "./combat/attacks.ts";
import { armyOf } from "./combat/fighter.ts";
import { countLands, handWorth } from "./hand.ts";
import type { Outlook } from "./outlook.ts";
import { landWorth, lifeWorth, permanentWorth, WIN } from "./worth.ts";

/** A card that can still be played from the graveyard. */
const SECOND_USE = 0.8;
/** A library of fewer cards than this is running out. */
const LOW_LIBRARY = 6;

/** What is public of a player's position. */
function holdings({ game, parameters }: Outlook, player: Seat): number {
  let worth =
    lifeWorth(lifeOf(game, player), parameters) - 3 * Math.max(0, LOW_LIBRARY - countIn(game, player, Zone.Library));
  let lands = 0;
  for (let id = firstIn(game, player, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    if (hasType(game, id, Type.Land)) worth += landWorth(lands++, parameters);
    if ((typesOf(game, id) & (Type.Land | Type.Creature)) !== Type.Land) worth += permanentWorth(game, id, parameters);
  }
  if (game.table.actionZones & (1 << Zone.Graveyard)) {
    for (let id = firstIn(game, player, Zone.Graveyard); id !== NONE; id = nextAfter(game, id))
      if (traitsOf(profileOf(game, id)).playsFromGraveyard) worth += SECOND_USE;
  }
  return worth;
}

/** What the next attack is worth to the seat: the active player's, as a turn starts. */
function nextAttack({ game, seat, opponent, parameters }: Outlook): number {
  const defender = game.active === seat ? opponent : seat;
  const army = armyOf(game, game.active, parameters);
  if (army.length === 0) return 0;
  const blockers = untappedOf(game, armyOf(game, defender, parameters));
  const worth = parameters.swingBack * menace(game, army, blockers, lifeOf(game, defender), parameters);
  return defender === seat ? -worth : worth;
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

/** The same as a turn starts, with the attack that is coming. */
export const standing = (outlook: Outlook): number =>
  position(outlook) + (isOver(outlook.game) ? 0 : nextAttack(outlook));
