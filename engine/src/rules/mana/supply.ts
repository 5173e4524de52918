import type { Spending } from "../../card/index.ts";
import { Mana, Rule } from "../../profile/bits.ts";
import type { Price } from "../../profile/price.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { hasRule, isTapped, profileOf } from "../../state/objects.ts";
import { lifeOf } from "../../state/seats.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { countersOn } from "../counters.ts";
import { markedMana, maySpend, unmarkedMana } from "./pool.ts";
import { borrowingUses, laterUses } from "./repeated-uses.ts";
import { unitTypes } from "./solve.ts";
import { addSpecialUnits } from "./special-units.ts";
import { firingsOnTapping } from "./tapped-for-mana.ts";
import { MOST_MANA_COUNTED, type Way, waysToUse } from "./ways.ts";

const PLAIN: readonly Way[] = [];
const NO_SOURCES: readonly (readonly Way[])[] = [];

/** A payment that a supply is gathered for, where the usual one will not do. */
interface Payment {
  readonly price: Price;
  readonly frame: Frame;
}

/** The mana that a player could spend now, as units of one mana each. The lists are reused: `size` says how much counts. */
export class Supply {
  seat: Seat = 0;
  size = 0;
  /** For each unit, the types that it could be. */
  readonly types: number[] = [];
  /** `NONE` for mana in the pool. */
  readonly sources: Id[] = [];
  /** How to make it. Empty for the pool, and for a source that is simply tapped. */
  readonly ways: (readonly Way[])[] = [];
  /** Sources whose ways differ in amount or cost mana. The solver tries them in turn. */
  forks: (readonly Way[])[] = [];
  /** The most that it could come to. */
  most = 0;
  /** The types that some unit, and that every unit, could be. */
  some = 0;
  every: number = Mana.Any;
  /** Whether it leaves out mana that only some prices can use. */
  isPartial = false;
  /** Whether every source is simply tapped, and no mana floats. */
  isPlain = true;
  costsLife = false;
  costsEnergy = false;
  private lifeLeft = 0;
  private energyTaken = 0;
  /** Permanents that may be tapped in place of mana, each with the colours that it stands for. */
  readonly helpers: Map<Id, number> | null;
  readonly payment: Payment | null;

  constructor(payment: Payment | null) {
    this.payment = payment;
    this.helpers = payment && new Map();
  }

  add(types: number, source: Id, ways: readonly Way[]): void {
    this.types[this.size] = types;
    this.sources[this.size] = source;
    this.ways[this.size++] = ways;
    this.some |= types;
    this.every &= types;
  }

  /** How many units could pay this pip. */
  countOf(pip: number): number {
    let count = 0;
    for (let unit = 0; unit < this.size; unit++) if ((this.types[unit] as number) & pip) count++;
    return count;
  }

  gather(game: Game, seat: Seat): this {
    this.seat = seat;
    this.size = this.most = this.some = 0;
    this.every = Mana.Any;
    this.isPartial = this.costsLife = this.costsEnergy = false;
    this.energyTaken = this.payment?.price.energy ?? 0;
    this.lifeLeft = Math.max(0, lifeOf(game, seat) - (this.payment?.price.life ?? 0));
    if (this.forks.length > 0) this.forks = [];
    if (game.manaFloats) this.addPool(game, seat);
    let borrowers = NO_SOURCES;
    const mayTrigger = game.table.heard.tapForMana;
    this.isPlain = !game.manaFloats && !mayTrigger && !game.table.casting.changesAbilityCosts;
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      const { plainMana, manaAbilities } = profileOf(game, id);
      if (plainMana !== 0 && !(mayTrigger && firingsOnTapping(game, id, plainMana).length > 0) && !isTaxed(game, id)) {
        if (!isTapped(game, id) && !isSummoningSick(game, id) && !hasRule(game, id, Rule.CantActivate))
          this.add(plainMana, id, PLAIN);
      } else if (manaAbilities.length > 0) {
        this.isPlain = false;
        const ways = waysToUse(game, id);
        const own = ways.filter(({ mana }) => mana.borrows === null);
        if (own.length < ways.length) borrowers = [...borrowers, ways.filter((way) => !own.includes(way))];
        if (own.length > 0) for (const use of [own, ...laterUses(game, own)]) this.addSource(game, id, use);
      }
    }
    this.isPartial ||= borrowers.length > 0;
    if (this.payment !== null) {
      const { price, frame } = this.payment;
      for (const use of borrowingUses(game, this, borrowers, price, frame))
        this.addSource(game, (use[0] as Way).source, use);
      addSpecialUnits(game, this, price, frame);
    }
    this.most += this.size;
    return this;
  }

  private allows(game: Game, only: Spending | null, source: Id): boolean {
    if (only === null) return true;
    this.isPartial = true;
    return this.payment !== null && maySpend(game, only, source, this.payment.price, this.payment.frame);
  }

  /** Sources that cost life or energy share what there is with each other and with the price (CR 118.3). */
  private setAside(ways: readonly Way[]): void {
    const life = Math.max(...ways.map(({ mana }) => mana.price.life));
    const energy = Math.max(...ways.map(({ mana }) => mana.price.energy));
    this.lifeLeft -= life;
    this.energyTaken += energy;
    this.costsLife ||= life > 0;
    this.costsEnergy ||= energy > 0;
  }

  private hasEnoughFor(game: Game, { life, energy }: Price): boolean {
    return (
      life <= this.lifeLeft && (energy === 0 || this.energyTaken + energy <= countersOn(game, this.seat, "energy"))
    );
  }

  private addPool(game: Game, seat: Seat): void {
    const addUnits = (types: number, amount: number) => {
      for (let left = Math.min(MOST_MANA_COUNTED, amount); left > 0; left--) this.add(types, NONE, PLAIN);
    };
    for (const { type, amount, only, source, snow } of markedMana(game, seat))
      if (this.allows(game, only, source)) addUnits(unitTypes(type, only !== null) | (snow ? Mana.Snow : 0), amount);
    for (let type: number = Mana.White; type <= Mana.Colorless; type <<= 1)
      addUnits(type, unmarkedMana(game, seat, type));
  }

  private addSource(game: Game, source: Id, all: readonly Way[]): void {
    const ways = all.filter(({ mana }) => this.hasEnoughFor(game, mana.price) && this.allows(game, mana.only, source));
    const [first] = ways;
    if (first === undefined) return;
    this.setAside(ways);
    const isFree = ways.every(({ cost }) => cost.value === 0);
    if (isFree && ways.every(({ adds }) => adds.length === 1))
      this.add(
        ways.reduce((types, { adds, mana }) => types | unitTypes(adds[0] as number, mana.only !== null), 0),
        source,
        ways,
      );
    else if (isFree && ways.length === 1)
      for (const type of first.adds) this.add(unitTypes(type, first.mana.only !== null), source, ways);
    else {
      this.forks.push(ways);
      this.most += Math.max(0, ...ways.map(({ adds, cost }) => adds.length - cost.value));
    }
  }
}

const isTaxed = (game: Game, id: Id) =>
  game.table.casting.changesAbilityCosts && rulesOn(game, id, "abilityCostChange").length > 0;

/** A seat's usual supply, and the state that it was gathered from. */
class KeptSupply {
  readonly supply = new Supply(null);
  game: Game | null = null;
  stamp = 0;
}

const kept: KeptSupply[] = [];

/** A supply of plain sources depends only on the battlefield and the pool. Any other may depend on anything. */
const stampOf = (game: Game, { isPlain }: Supply) =>
  isPlain ? game.version - game.quietChanges : ~(game.version * 16 + game.step);

/** One supply is kept for each seat, and is good until the next call for that seat in another state. */
export function supplyOf(game: Game, seat: Seat): Supply {
  while (kept.length <= seat) kept.push(new KeptSupply());
  const last = kept[seat] as KeptSupply;
  if (last.game === game && last.stamp === stampOf(game, last.supply)) return last.supply;
  last.game = null;
  last.stamp = stampOf(game, last.supply.gather(game, seat));
  last.game = game;
  return last.supply;
}

/** What the frame's actor could put toward this price. */
export function supplyFor(game: Game, price: Price, frame: Frame): Supply {
  const usual = supplyOf(game, frame.actor);
  return usual.isPartial ||
    price.needsOwnSupply ||
    (usual.costsLife && price.life > 0) ||
    (usual.costsEnergy && price.energy > 0)
    ? new Supply({ price, frame }).gather(game, frame.actor)
    : usual;
}
