import {
  availableMana,
  type Game,
  type HandOdds,
  isCreature,
  isSummoningSick,
  objectsIn,
  type Seat,
  seatAfter,
  Type,
  turnsTaken,
  Zone,
} from "stackwise/engine";
import { Role } from "../policy/cards/purpose.ts";
import { traitsOf } from "../policy/cards/traits.ts";
import { countLands, hasColorsFor, manaTypes } from "../policy/hand.ts";

/** How often such a card is in hand, against one that waits for mana or for its moment. Counted in `greedy`'s games. */
const LAND = { onCurve: 0.63, afterAMiss: 0.1 };
const CREATURE = { justCastable: 0.6, longCastable: 0.35, passedUp: 0.13 };
const OTHER = { justCastable: 0.85, longCastable: 0.67, passedUp: 0.47 };
const REMOVAL_WITH_A_TARGET = { castable: 0.62, passedUp: 0.38 };

/** Whether the other player has a creature that was there in the seat's last turn. */
function hadTarget(game: Game, seat: Seat): boolean {
  const theirs = objectsIn(game, seatAfter(game, seat), Zone.Battlefield);
  return theirs.some((id) => isCreature(game, id) && !isSummoningSick(game, id));
}

/** A hand is not a fair sample of the unseen cards: what its owner could have played, they mostly have. */
export function handOddsIn(game: Game): HandOdds {
  const players = Array.from({ length: game.seats }, (_, seat) => ({
    lands: countLands(game, seat, Zone.Battlefield),
    turns: turnsTaken(game, seat) - Number(game.active === seat),
    types: manaTypes(game, seat, Zone.Battlefield),
    unspent: game.active === seat ? 0 : availableMana(game, seat),
    hadTarget: hadTarget(game, seat),
  }));
  return (owner, card) => {
    const { lands, turns, types, unspent, hadTarget } = players[owner] as (typeof players)[number];
    if (turns < 1) return 1;
    if (card.types & Type.Land) return lands < turns ? LAND.afterAMiss : LAND.onCurve;
    const { value } = card.manaCost;
    if (value > lands || !hasColorsFor(card, types)) return 1;
    const { role } = traitsOf(card);
    if (role === Role.Removal && hadTarget) return REMOVAL_WITH_A_TARGET[value <= unspent ? "passedUp" : "castable"];
    if (role !== Role.Develop) return 1;
    const odds = card.types & Type.Creature ? CREATURE : OTHER;
    return value <= unspent ? odds.passedUp : value < lands - 1 ? odds.longCastable : odds.justCastable;
  };
}
