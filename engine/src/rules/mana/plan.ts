import { countBits, lowestBit, MANA_LETTERS, Mana, Type } from "../../profile/bits.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { hasType, profileOf } from "../../state/objects.ts";
import { objectsIn } from "../../state/zones.ts";
import { type Due, usableForks } from "./afford.ts";
import { GENERIC, solve, type Unit, unitsOf } from "./solve.ts";
import type { Supply } from "./supply.ts";

/** How much it costs a player to spend a unit, beyond the mana itself. */
enum Regret {
  /** Floating mana, and the rest of what a source already in use makes. */
  WouldBeLost = -1000,
  EachExtraType = 2,
  WantedColor = 6,
  Nonland = 10,
  HasOtherUses = 40,
  Creature = 60,
  LastOfWantedColor = 90,
}

/** Past this much generic mana, the units are not ranked again after each one. */
const MOST_RERANKED = 12;

/** Added to a source's regret. */
export type Bias = (source: Id) => number;

export function regretOfSource(game: Game, source: Id): number {
  if (source === NONE) return Regret.WouldBeLost;
  if (hasType(game, source, Type.Creature)) return Regret.Creature;
  const hasOtherUses = (profileOf(game, source).actionZones & (1 << Zone.Battlefield)) !== 0;
  return (hasOtherUses ? Regret.HasOtherUses : 0) + (hasType(game, source, Type.Land) ? 0 : Regret.Nonland);
}

/** For each type of mana, the most that one card in hand needs, among those that `spare` mana could still cast. */
function wantedByHand(game: Game, seat: Seat, spare: number): number[] {
  const wanted = new Array<number>(MANA_LETTERS.length).fill(0);
  for (const id of objectsIn(game, seat, Zone.Hand)) {
    const { pips, value } = profileOf(game, id).manaCost;
    if (value > spare) continue;
    for (const pip of pips) {
      if (countBits(pip & Mana.Any) === 1)
        wanted[lowestBit(pip)] = Math.max(
          wanted[lowestBit(pip)] as number,
          pips.filter((other) => other === pip).length,
        );
    }
  }
  return wanted;
}

function regretOfColors(unit: Unit, units: readonly Unit[], wanted: readonly number[]): number {
  let regret = countBits(unit.types) * Regret.EachExtraType;
  for (let index = 0; index < wanted.length; index++) {
    const need = wanted[index] as number;
    if (need === 0 || (unit.types & (1 << index)) === 0) continue;
    let left = 0;
    for (const other of units) if (other.pays === 0 && other.types & (1 << index)) left++;
    regret += left <= need ? Regret.LastOfWantedColor : (Regret.WantedColor * need) / left;
  }
  return regret;
}

/** The units to spend on a cost that can be paid, chosen to keep the rest of the hand castable. */
export function planPayment(
  game: Game,
  seat: Seat,
  supply: Supply,
  { pips, generic }: Due,
  reserved: readonly Id[],
  bias: Bias | null = null,
): readonly Unit[] {
  const all = unitsOf(supply, reserved);
  const wanted = supply.some === supply.every ? [] : wantedByHand(game, seat, supply.most - pips.length - generic);
  const regret = (unit: Unit, among: readonly Unit[]) =>
    regretOfSource(game, unit.source) +
    (unit.ways[0]?.mana.reluctance ?? 0) +
    regretOfColors(unit, among, wanted) +
    (bias?.(unit.source) ?? 0);
  const ranked = all
    .map((unit) => ({ unit, regret: regret(unit, all) }))
    .sort((a, b) => a.regret - b.regret)
    .map(({ unit }) => unit);

  const units = solve(ranked, usableForks(supply, reserved), pips, generic);
  if (units === null) throw new Error("A cost that was offered cannot be paid");
  const spent = units.filter((unit) => unit.pays !== 0);
  const free = units.filter((unit) => unit.pays === 0);
  for (let left = generic; left > 0; left--) {
    const regrets =
      left > MOST_RERANKED
        ? [0]
        : free.map((unit) =>
            spent.some(({ source, ways }) => source === unit.source && ways[0]?.use === unit.ways[0]?.use)
              ? Regret.WouldBeLost
              : regret(unit, units),
          );
    const [unit] = free.splice(regrets.indexOf(Math.min(...regrets)), 1) as [Unit];
    unit.pays = GENERIC;
    spent.push(unit);
  }
  return spent;
}
