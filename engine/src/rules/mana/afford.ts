import type { ManaCost } from "../../profile/mana-cost.ts";
import type { Game } from "../../state/game.ts";
import type { Id, Seat } from "../../state/ids.ts";
import { canPayLife } from "../life.ts";
import { solve, unitsOf } from "./solve.ts";
import { supplyOf } from "./supplies.ts";
import type { Supply } from "./supply.ts";
import type { Way } from "./ways.ts";

/** A mana cost with X, cost changes and each flexible symbol settled. */
export interface Due {
  readonly pips: readonly number[];
  readonly generic: number;
  readonly life: number;
}

export const usableForks = ({ forks }: Supply, reserved: readonly Id[]): (readonly Way[])[] =>
  forks.filter((ways) => !reserved.includes((ways[0] as Way).source));

/** Masks answer most questions; only the rest are solved. */
export function covers(supply: Supply, pips: readonly number[], generic: number, reserved: readonly Id[]): boolean {
  const total = pips.length + generic;
  if (total > supply.most) return false;
  if (supply.forks.length === 0 && supply.payment === null && !reservesAny(supply, reserved)) {
    let anyUnitWillDo = true;
    let allAlike = true;
    for (const pip of pips) {
      if ((pip & supply.some) === 0) return false;
      anyUnitWillDo &&= (pip & supply.every) !== 0;
      allAlike &&= pip === pips[0];
    }
    if (anyUnitWillDo || pips.length === 1) return true;
    if (allAlike) return supply.countOf(pips[0] as number) >= pips.length;
  }
  return solve(unitsOf(supply, reserved), usableForks(supply, reserved), pips, generic) !== null;
}

export function reservesAny(supply: Supply, reserved: readonly Id[]): boolean {
  for (const id of reserved) for (let i = 0; i < supply.size; i++) if (supply.sources[i] === id) return true;
  return false;
}

/** The ways to settle a cost's flexible symbols that can be paid, the least life first. */
export function payableDues(game: Game, supply: Supply, cost: ManaCost, extra: number, reserved: readonly Id[]): Due[] {
  let dues: Due[] = [{ pips: cost.pips, generic: cost.generic + extra, life: 0 }];
  for (const symbol of cost.flexible) {
    const next = dues.flatMap((due) => [
      { ...due, pips: [...due.pips, symbol.pip] },
      { ...due, generic: due.generic + symbol.generic, life: due.life + symbol.life },
    ]);
    dues = [...new Map(next.map((due) => [`${due.pips.toSorted()} ${due.generic}`, due])).values()];
  }
  return dues
    .map((due) => ({ ...due, generic: Math.max(0, due.generic) }))
    .filter(({ pips, generic, life }) => canPayLife(game, supply.seat, life) && covers(supply, pips, generic, reserved))
    .sort((a, b) => a.life - b.life);
}

/** `extra` is generic mana on top of the cost, or off it. `reserved` permanents are needed for other parts of the cost. */
export function canAfford(game: Game, supply: Supply, cost: ManaCost, extra: number, reserved: readonly Id[]): boolean {
  if (cost.flexible.length > 0) return payableDues(game, supply, cost, extra, reserved).length > 0;
  return covers(supply, cost.pips, Math.max(0, cost.generic + extra), reserved);
}

/** The most mana that a player could spend now. */
export const availableMana = (game: Game, seat: Seat): number => supplyOf(game, seat).most;
