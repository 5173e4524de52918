import { type Game, type HandOdds, Type, turnsTaken, Zone } from "stackwise/engine";
import { Role } from "../policy/cards/purpose.ts";
import { traitsOf } from "../policy/cards/traits.ts";
import { countLands } from "../policy/hand.ts";

/** How often such a card is in hand, against one that waits for mana or for its moment. Counted in `greedy`'s games. */
const ON_CURVE = { land: 0.6, playable: 0.6 };
const MISSED_A_LAND = { land: 0.12, playable: 0.45 };

/** A hand is not a fair sample of the unseen cards: what its owner could have played, they mostly have. */
export function handOddsIn(game: Game): HandOdds {
  const players = Array.from({ length: game.seats }, (_, seat) => {
    const lands = countLands(game, seat, Zone.Battlefield);
    const turns = turnsTaken(game, seat) - Number(game.active === seat);
    return { lands, odds: turns < 1 ? null : lands < turns ? MISSED_A_LAND : ON_CURVE };
  });
  return (owner, card) => {
    const { lands, odds } = players[owner] as (typeof players)[number];
    if (odds === null) return 1;
    if (card.types & Type.Land) return odds.land;
    return card.manaCost.value <= lands && traitsOf(card).role === Role.Develop ? odds.playable : 1;
  };
}
