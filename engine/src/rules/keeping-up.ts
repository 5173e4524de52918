import { Trait } from "../profile/traits.ts";
import type { Game } from "../state/game.ts";
import { playersOf } from "../state/seats.ts";
import { followTheSun } from "./day-night.ts";
import { earnDesignations } from "./designations.ts";
import { completeDungeons } from "./dungeons.ts";
import { keepPreparedCopies } from "./prepare.ts";
import { dropStolenRings } from "./ring.ts";
import { breakPairs } from "./soulbond.ts";

const EARNS = Trait.Ascend | Trait.Storied | Trait.StartYourEngines;

export const KEPT_UP = EARNS | Trait.DayAndNight | Trait.Prepares | Trait.Pairs | Trait.Ventures | Trait.Ring;

/** What follows from the permanents that there are, for the designations that the game's cards use. */
export function keepUp(game: Game): boolean {
  const { traits } = game.table;
  if (traits & Trait.Prepares) keepPreparedCopies(game);
  if (traits & Trait.Pairs) breakPairs(game);
  if (traits & Trait.Ventures) completeDungeons(game);
  if (traits & Trait.Ring) dropStolenRings(game);
  const earned = (traits & EARNS) !== 0 && playersOf(game).filter((seat) => earnDesignations(game, seat)).length > 0;
  return ((traits & Trait.DayAndNight) !== 0 && followTheSun(game)) || earned;
}
