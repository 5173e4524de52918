import { countBits, lowestBit, Mana, Type } from "../../profile/bits.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { hasType, profileOf } from "../../state/objects.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { type Due, usableForks } from "./afford.ts";
import { GENERIC, solve, type Unit, unitsOf } from "./solve.ts";
import type { Supply } from "./supply.ts";
import type { Way } from "./ways.ts";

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
type Bias = (source: Id) => number;

export function regretOfSource(game: Game, source: Id): number {
  if (source === NONE) return Regret.WouldBeLost;
  if (hasType(game, source, Type.Creature)) return Regret.Creature;
  const hasOtherUses = (profileOf(game, source).actionZones & (1 << Zone.Battlefield)) !== 0;
  return (hasOtherUses ? Regret.HasOtherUses : 0) + (hasType(game, source, Type.Land) ? 0 : Regret.Nonland);
}

/** For each type of mana, the most that one card in hand needs, among those that `spare` mana could still cast. */
function wantedByHand(game: Game, seat: Seat, spare: number): number[] {
  const wanted = [0, 0, 0, 0, 0, 0];
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const { pips, value } = profileOf(game, id).manaCost;
    if (value > spare) continue;
    for (const pip of pips) {
      if (countBits(pip & Mana.Any) !== 1) continue;
      let same = 0;
      for (const other of pips) if (other === pip) same++;
      wanted[lowestBit(pip)] = Math.max(wanted[lowestBit(pip)] as number, same);
    }
  }
  return wanted;
}

/** Weighs units as they are spent, one by one. */
class Regrets {
  private readonly game: Game;
  private readonly wanted: readonly number[];
  private readonly bias: Bias | null;
  /** For each type of mana, how many unspent units could make it. */
  private readonly left = [0, 0, 0, 0, 0, 0];

  constructor(game: Game, wanted: readonly number[], bias: Bias | null) {
    this.game = game;
    this.wanted = wanted;
    this.bias = bias;
  }

  count({ types }: Unit, change: number): void {
    for (let rest = types & Mana.Any; rest !== 0; rest &= rest - 1)
      this.left[lowestBit(rest)] = (this.left[lowestBit(rest)] as number) + change;
  }

  of({ types, source, ways }: Unit): number {
    let regret = regretOfSource(this.game, source) + countBits(types) * Regret.EachExtraType;
    if (ways.length > 0) regret += (ways[0] as Way).mana.reluctance;
    if (this.bias !== null) regret += this.bias(source);
    for (let rest = types & Mana.Any; rest !== 0; rest &= rest - 1) {
      const need = this.wanted[lowestBit(rest)] as number;
      const left = this.left[lowestBit(rest)] as number;
      if (need > 0) regret += left <= need ? Regret.LastOfWantedColor : (Regret.WantedColor * need) / left;
    }
    return regret;
  }
}

/** In place, and stable. The lists are short or nearly in order, where this is far cheaper than `sort`. */
function sortByRegret(units: Unit[], regrets: Regrets): void {
  const keys = units.map((unit) => regrets.of(unit));
  for (let next = 1; next < units.length; next++) {
    const unit = units[next] as Unit;
    const key = keys[next] as number;
    let at = next;
    for (; at > 0 && (keys[at - 1] as number) > key; at--) {
      units[at] = units[at - 1] as Unit;
      keys[at] = keys[at - 1] as number;
    }
    units[at] = unit;
    keys[at] = key;
  }
}

const isPartlySpent = ({ source, ways }: Unit, spent: readonly Unit[]) =>
  (source === NONE || ways.length > 0) &&
  spent.some((other) => other.source === source && other.ways[0]?.use === ways[0]?.use);

function leastRegretted(units: readonly Unit[], spent: readonly Unit[], regrets: Regrets): Unit {
  let best = units[0] as Unit;
  let least = Number.POSITIVE_INFINITY;
  for (const unit of units) {
    if (unit.pays !== 0) continue;
    const regret = isPartlySpent(unit, spent) ? Regret.WouldBeLost : regrets.of(unit);
    if (regret >= least) continue;
    best = unit;
    least = regret;
  }
  return best;
}

const NOTHING_WANTED = [0, 0, 0, 0, 0, 0];

/** The units to spend on a cost that can be paid, chosen to keep the rest of the hand castable. */
export function planPayment(
  game: Game,
  seat: Seat,
  supply: Supply,
  { pips, generic }: Due,
  reserved: readonly Id[],
  bias: Bias | null = null,
): readonly Unit[] {
  const ranked = unitsOf(supply, reserved);
  const wanted =
    supply.some === supply.every ? NOTHING_WANTED : wantedByHand(game, seat, supply.most - pips.length - generic);
  const regrets = new Regrets(game, wanted, bias);
  for (const unit of ranked) regrets.count(unit, 1);
  sortByRegret(ranked, regrets);

  const units = solve(ranked, usableForks(supply, reserved), pips, generic);
  if (units === null) throw new Error("A cost that was offered cannot be paid");
  if (units !== ranked) for (const made of units.slice(0, units.length - ranked.length)) regrets.count(made, 1);
  const spent = units.filter((unit) => unit.pays !== 0);
  for (const unit of spent) regrets.count(unit, -1);
  let next = 0;
  for (let left = generic; left > 0; left--) {
    while ((units[next] as Unit).pays !== 0) next++;
    const unit = left > MOST_RERANKED ? (units[next] as Unit) : leastRegretted(units, spent, regrets);
    unit.pays = GENERIC;
    regrets.count(unit, -1);
    spent.push(unit);
  }
  return spent;
}
