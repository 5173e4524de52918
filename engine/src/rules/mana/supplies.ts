import type { Price } from "../../profile/price.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Seat } from "../../state/ids.ts";
import { Sources } from "./sources.ts";
import { Supply } from "./supply.ts";

/** Gives out supplies of mana, and gathers one again only when the state has changed. */

/** A seat's sources and usual supply, and the state that they were gathered from. */
class Kept {
  readonly sources = new Sources();
  readonly supply = new Supply(null);
  game: Game | null = null;
  stamp = 0;
}

const kept: Kept[] = [];

const stampOf = (game: Game, { isSteady }: Sources) =>
  isSteady ? game.version - game.quietChanges : ~(game.version * 16 + game.step);

/** One is kept for each seat, and is good until the next call for that seat in another state. */
function keptFor(game: Game, seat: Seat): Kept {
  const last = kept[seat];
  return last?.game === game && last.stamp === stampOf(game, last.sources) ? last : gatherAgain(game, seat);
}

function gatherAgain(game: Game, seat: Seat): Kept {
  while (kept.length <= seat) kept.push(new Kept());
  const last = kept[seat] as Kept;
  last.game = null;
  last.supply.gather(game, last.sources.survey(game, seat));
  last.stamp = stampOf(game, last.sources);
  last.game = game;
  return last;
}

export const supplyOf = (game: Game, seat: Seat): Supply => keptFor(game, seat).supply;

/** The most mana that a player could spend on anything, even what only some prices can use. */
export function mostManaFor(game: Game, seat: Seat): number {
  const { most, withheld } = supplyOf(game, seat);
  return most + withheld;
}

/** What the frame's actor could put toward this price. */
export function supplyFor(game: Game, price: Price, frame: Frame): Supply {
  const { supply: usual, sources } = keptFor(game, frame.actor);
  return usual.isPartial ||
    price.needsOwnSupply ||
    (usual.costsLife && price.life > 0) ||
    (usual.costsEnergy && price.energy > 0)
    ? new Supply({ price, frame }).gather(game, sources)
    : usual;
}
