import { mentions } from "../../card/index.ts";
import type { ManaAbility } from "../../profile/mana-ability.ts";
import { NO_MANA } from "../../profile/mana-cost.ts";
import type { Price } from "../../profile/price.ts";
import { candidatesFor, mostPicked } from "../../query/choose.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { isTapped, powerOf } from "../../state/objects.ts";
import { canAttack } from "../combat/attack.ts";
import { countersOn } from "../counters.ts";
import { frameOf } from "../listeners.ts";
import type { Supply } from "./supply.ts";
import type { Way } from "./ways.ts";

/** Mana abilities that work more than once, or only by tapping other permanents. */

const MOST_USES = 100;

const isRepeatable = ({ price, ability, consumes }: ManaAbility) =>
  !price.tap && !consumes && ability.perTurn === undefined && !ability.once;

/** The ways for each use after the first, of a source whose one way of working burns counters. */
export function laterUses(game: Game, ways: readonly Way[]): Way[][] {
  const [{ mana, source }] = ways as [Way];
  if (mana.burns === null || !isRepeatable(mana) || ways.some((way) => way.mana !== mana)) return [];
  const uses = Math.min(MOST_USES, Math.floor(countersOn(game, source, mana.burns.counter) / mana.burns.amount));
  return Array.from({ length: uses - 1 }, (_, index) => ways.map((way) => ({ ...way, use: index + 1 })));
}

/** Whether nothing else in a price could want the same permanents untapped. */
const leavesPermanentsFree = ({ help, waterbend, actions }: Price) =>
  help === 0 && waterbend === NO_MANA && !mentions(actions, "tap") && !mentions(actions, "crew");

/** The ways for each use of the sources that tap other permanents, which get those that make no mana themselves. */
export function borrowingUses(
  game: Game,
  supply: Supply,
  sources: readonly (readonly Way[])[],
  price: Price,
  frame: Frame,
): Way[][] {
  if (!leavesPermanentsFree(price)) return [];
  const taken = new Set([...supply.sources.slice(0, supply.size), ...supply.forks.map(([way]) => way?.source)]);
  if (price.tap) taken.add(frame.source);
  const uses: Way[][] = [];
  for (const all of sources) {
    const [{ mana, source }] = all as [Way];
    if (mana.borrows === null || (mana.price.tap && taken.has(source))) continue;
    const own = frameOf(game, source);
    const count = Math.max(1, mostPicked(game, mana.borrows, own));
    const spare = candidatesFor(game, mana.borrows, own, supply.seat)
      .filter((id) => !isTapped(game, id) && !taken.has(id) && !(mana.price.tap && id === source))
      .sort((a, b) => Number(canAttack(game, a)) - Number(canAttack(game, b)) || powerOf(game, a) - powerOf(game, b));
    for (let use = 1; spare.length >= count && (use === 1 || isRepeatable(mana)); use++) {
      const borrowed = spare.splice(0, count);
      for (const id of mana.price.tap ? [source, ...borrowed] : borrowed) taken.add(id);
      uses.push(all.filter((way) => way.mana === mana).map((way) => ({ ...way, use: -use, borrowed })));
    }
  }
  return uses;
}
