import { Mana } from "../../profile/bits.ts";
import { type Id, NONE } from "../../state/ids.ts";
import type { Supply } from "./supply.ts";
import type { Way } from "./ways.ts";

/** One mana that could be spent. */
export interface Unit {
  /** Mana that cost mana to make is shifted by `FILTERED`, so that it cannot pay for its own making. */
  readonly types: number;
  readonly source: Id;
  readonly ways: readonly Way[];
  /** The pip that it pays, as that pip's types; 0 while it is unspent. */
  pays: number;
}

export const FILTERED = 6;
export const GENERIC = Mana.Any | (Mana.Any << FILTERED);

/** Restricted mana and creatures that convoke are shifted too: they can pay only the cost in hand. */
export const unitTypes = (types: number, isShifted: boolean): number => (isShifted ? types << FILTERED : types);

/** Bounds the search among sources with several ways, which is exponential at worst. */
const MOST_TRIES = 2000;

export function unitsOf(supply: Supply, reserved: readonly Id[]): Unit[] {
  const units: Unit[] = [];
  for (let i = 0; i < supply.size; i++) {
    const source = supply.sources[i] as Id;
    if (source === NONE || !reserved.includes(source))
      units.push({ types: supply.types[i] as number, source, ways: supply.ways[i] as Way[], pays: 0 });
  }
  return units;
}

/** Finds a unit for a pip, earliest first, moving other pips to other units if it must. */
function assign(units: readonly Unit[], pip: number, tried: Set<Unit> | null): boolean {
  const free = units.find((unit) => unit.pays === 0 && (unit.types & pip) !== 0);
  if (free) {
    free.pays = pip;
    return true;
  }
  const visited = tried ?? new Set();
  for (const unit of units) {
    if ((unit.types & pip) === 0 || visited.has(unit)) continue;
    visited.add(unit);
    if (!assign(units, unit.pays, visited)) continue;
    unit.pays = pip;
    return true;
  }
  return false;
}

function assignAll(units: readonly Unit[], pips: readonly number[], generic: number): boolean {
  if (units.length < pips.length + generic) return false;
  for (const unit of units) unit.pays = 0;
  return pips.every((pip) => assign(units, pip, null));
}

/**
 * Units enough for a cost, with the pips assigned to them and the generic part still to place; null if there are none.
 * Earlier units are preferred, and forked sources are drawn on only as far as needed.
 */
export function solve(
  units: readonly Unit[],
  forks: readonly (readonly Way[])[],
  pips: readonly number[],
  generic: number,
): readonly Unit[] | null {
  const due = pips.map((pip) => pip | (pip << FILTERED));
  if (forks.length === 0) return assignAll(units, due, generic) ? units : null;
  let tries = MOST_TRIES;
  const attempt = (have: readonly Unit[], due: readonly number[], fork: number): readonly Unit[] | null => {
    if (assignAll(have, due, generic)) return have;
    for (let next = fork; next < forks.length; next++) {
      for (const way of forks[next] as Way[]) {
        if (tries-- <= 0) return null;
        const { cost } = way;
        const made = way.adds.map(
          (type): Unit => ({
            types: unitTypes(type, cost.value > 0 || way.mana.only !== null),
            source: way.source,
            ways: [way],
            pays: 0,
          }),
        );
        const solved = attempt(
          [...made, ...have],
          [...due, ...cost.pips, ...new Array<number>(cost.generic).fill(Mana.Any)],
          next + 1,
        );
        if (solved) return solved;
      }
    }
    return null;
  };
  return attempt(units, due, 0);
}
