import { Mana } from "../../profile/bits.ts";
import { Help, type Price } from "../../profile/price.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE } from "../../state/ids.ts";
import { isCreature } from "../../state/objects.ts";
import type { Notes } from "../../state/records.ts";
import { noteActivation } from "../casting/activate.ts";
import { payApartFromMana } from "../casting/costs.ts";
import { frameOf } from "../listeners.ts";
import { tapAll } from "../tapping.ts";
import { spendFromPool } from "./pool.ts";
import { FILTERED, GENERIC, type Unit } from "./solve.ts";
import type { Supply } from "./supply.ts";
import { makeMana } from "./tapped-for-mana.ts";
import type { Way } from "./ways.ts";

const unshifted = (types: number) => (types | (types >> FILTERED)) & Mana.Any;

/** The type that a unit is spent as: colourless if that will do, which spares a painland's controller. */
function typeSpent({ types, pays }: Unit): number {
  const usable = unshifted(types & pays) || unshifted(types);
  return usable & Mana.Colorless || usable & -usable;
}

/** Mana that could be of several types enters the pool as the first of them. */
function pooledAs({ types }: Unit, { adds }: Way, type: number): number {
  const made = adds.length === 1 ? (adds[0] as number) : (adds.find((each) => each === unshifted(types)) ?? type);
  return made & -made;
}

/** Whether the unit's permanent is tapped in place of mana, and not for it. */
function isHelp({ source, pays }: Unit, { helpers }: Supply): boolean {
  const colors = helpers?.get(source);
  return colors !== undefined && (pays === GENERIC || (colors & pays) !== 0);
}

/** Carries out a plan. Returns what went to the cost itself. */
export function spend(
  game: Game,
  units: readonly Unit[],
  supply: Supply,
  price: Price,
  frame: Frame,
): Pick<Notes, "manaSpent" | "manaSources" | "convokers"> {
  const tapped: Id[] = [];
  const convokers: Id[] = [];
  const used: Way[] = [];
  const from: Id[] = [];
  const fromPool: number[] = [];
  const spent: number[] = [];
  for (const unit of units) {
    const { source, ways, pays } = unit;
    if (isHelp(unit, supply)) {
      tapped.push(source);
      if (price.help & Help.Convoke && isCreature(game, source)) convokers.push(source);
      continue;
    }
    const type = typeSpent(unit);
    if (pays > Mana.Any) spent.push(type);
    if (source === NONE) fromPool.push(type);
    else if (ways.length === 0) {
      tapped.push(source);
      from.push(source);
    } else {
      const fitting = ways.filter(({ adds }) => adds.some((types) => types & type));
      const way = (pays > Mana.Any ? fitting[0] : fitting.find(({ mana }) => mana.only === null)) as Way;
      fromPool.push(pooledAs(unit, way, type));
      if (!used.some((other) => other.source === source && other.use === way.use)) use(game, way);
      used.push(way);
    }
  }
  tapAll(game, tapped);
  for (const type of fromPool) from.push(spendFromPool(game, type, price, frame));
  return { manaSpent: spent, manaSources: from.filter((id) => id !== NONE), convokers };
}

/** Any mana in the ability's own cost is among the units of the plan. */
function use(game: Game, { source, mana: { ability, price }, option, borrowed }: Way): void {
  const frame = frameOf(game, source);
  frame.manaOption = option;
  noteActivation(game, source, ability);
  if (borrowed.length === 0) payApartFromMana(game, price, frame);
  else tapAll(game, price.tap ? [source, ...borrowed] : borrowed);
  makeMana(game, price, ability.effects, frame);
}
