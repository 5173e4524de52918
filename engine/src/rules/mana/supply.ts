import type { Spending } from "../../card/index.ts";
import { Mana } from "../../profile/bits.ts";
import type { Price } from "../../profile/price.ts";
import { LARGEST_NUMBER } from "../../query/quantity.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { lifeOf } from "../../state/seats.ts";
import { countersOn } from "../counters.ts";
import { markedMana, maySpend, unmarkedMana } from "./pool.ts";
import { borrowingUses } from "./repeated-uses.ts";
import { unitTypes } from "./solve.ts";
import type { Sources } from "./sources.ts";
import { addSpecialUnits } from "./special-units.ts";
import { MOST_MANA_COUNTED, NO_WAYS, type Way } from "./ways.ts";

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
  /** The most that what it leaves out could add. */
  withheld = 0;
  costsLife = false;
  costsEnergy = false;
  private lifeLeft = 0;
  private energyTaken = 0;
  /** Permanents that may be tapped in place of mana, each with the colours that it stands for. */
  helpers: Map<Id, number> | null = null;
  readonly payment: Payment | null;

  constructor(payment: Payment | null) {
    this.payment = payment;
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

  gather(game: Game, { seat, size, ids, types, ways, borrowers }: Sources): this {
    this.seat = seat;
    this.size = this.most = this.some = 0;
    this.every = Mana.Any;
    this.isPartial = borrowers.length > 0;
    this.withheld = this.isPartial ? LARGEST_NUMBER : 0;
    this.costsLife = this.costsEnergy = false;
    this.energyTaken = this.payment?.price.energy ?? 0;
    this.lifeLeft = Math.max(0, lifeOf(game, seat) - (this.payment?.price.life ?? 0));
    if (this.forks.length > 0) this.forks = [];
    if (game.manaFloats) this.addPool(game, seat);
    for (let at = 0; at < size; at++) {
      if (types[at] === 0) this.addSource(game, ways[at] as Way[]);
      else this.add(types[at] as number, ids[at] as Id, NO_WAYS);
    }
    if (this.payment !== null) {
      const { price, frame } = this.payment;
      if (borrowers.length > 0)
        for (const use of borrowingUses(game, this, borrowers, price, frame)) this.addSource(game, use);
      addSpecialUnits(game, this, price, frame);
    }
    this.most += this.size;
    return this;
  }

  private allows(game: Game, only: Spending | null, source: Id, amount: number): boolean {
    if (only === null) return true;
    this.isPartial = true;
    this.withheld += amount;
    return this.payment !== null && maySpend(game, only, source, this.payment.price, this.payment.frame);
  }

  /** Sources that cost life or energy share what there is with each other and with the price (CR 118.3). */
  private setAside(ways: readonly Way[]): void {
    let life = 0;
    let energy = 0;
    for (const { mana } of ways) {
      life = Math.max(life, mana.price.life);
      energy = Math.max(energy, mana.price.energy);
    }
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
      for (let left = Math.min(MOST_MANA_COUNTED, amount); left > 0; left--) this.add(types, NONE, NO_WAYS);
    };
    for (const { type, amount, only, source, snow } of markedMana(game, seat))
      if (this.allows(game, only, source, amount))
        addUnits(unitTypes(type, only !== null) | (snow ? Mana.Snow : 0), amount);
    for (let type: number = Mana.White; type <= Mana.Colorless; type <<= 1)
      addUnits(type, unmarkedMana(game, seat, type));
  }

  private addSource(game: Game, all: readonly Way[]): void {
    const ways = all.every(isUnconditional)
      ? all
      : all.filter(
          ({ mana, source, adds }) =>
            this.hasEnoughFor(game, mana.price) && this.allows(game, mana.only, source, adds.length),
        );
    if (ways.length === 0) return;
    this.setAside(ways);
    const { source, adds, mana } = ways[0] as Way;
    const isFree = ways.every(({ cost }) => cost.value === 0);
    if (isFree && ways.every(({ adds }) => adds.length === 1))
      this.add(
        ways.reduce((types, { adds, mana }) => types | unitTypes(adds[0] as number, mana.only !== null), 0),
        source,
        ways,
      );
    else if (isFree && ways.length === 1)
      for (const type of adds) this.add(unitTypes(type, mana.only !== null), source, ways);
    else {
      this.forks.push(ways);
      this.most += ways.reduce((most, { adds, cost }) => Math.max(most, adds.length - cost.value), 0);
    }
  }
}

const isUnconditional = ({ mana: { only, price } }: Way) => only === null && price.life === 0 && price.energy === 0;
