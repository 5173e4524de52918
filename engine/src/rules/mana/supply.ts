import { Mana, Rule } from "../../profile/bits.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { hasRule, isTapped, profileOf } from "../../state/objects.ts";
import { firstIn, nextAfter } from "../../state/zones.ts";
import { manaInPool } from "./pool.ts";
import { MOST_MANA_COUNTED, type Way, waysToUse } from "./ways.ts";

const PLAIN: readonly Way[] = [];

/** The mana that a player could spend now, as units of one mana each. The lists are reused: `size` says how much counts. */
export class Supply {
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

  add(types: number, source: Id, ways: readonly Way[]): void {
    this.types[this.size] = types;
    this.sources[this.size] = source;
    this.ways[this.size++] = ways;
    this.some |= types;
    this.every &= types;
  }

  gather(game: Game, seat: Seat): this {
    this.size = this.most = this.some = 0;
    this.every = Mana.Any;
    if (this.forks.length > 0) this.forks = [];
    if (game.manaFloats) this.addPool(game, seat);
    for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
      const { plainMana, manaAbilities } = profileOf(game, id);
      if (plainMana !== 0) {
        if (!isTapped(game, id) && !isSummoningSick(game, id) && !hasRule(game, id, Rule.CantActivate))
          this.add(plainMana, id, PLAIN);
      } else if (manaAbilities.length > 0) this.addSource(id, waysToUse(game, id));
    }
    this.most += this.size;
    return this;
  }

  private addPool(game: Game, seat: Seat): void {
    for (let type: number = Mana.White; type <= Mana.Colorless; type <<= 1) {
      for (let left = Math.min(MOST_MANA_COUNTED, manaInPool(game, seat, type)); left > 0; left--)
        this.add(type, NONE, PLAIN);
    }
  }

  private addSource(source: Id, ways: readonly Way[]): void {
    const [first] = ways;
    if (first === undefined) return;
    const isFree = ways.every(({ mana }) => mana.price.mana.value === 0);
    if (isFree && ways.every(({ adds }) => adds.length === 1))
      this.add(
        ways.reduce((types, { adds }) => types | (adds[0] as number), 0),
        source,
        ways,
      );
    else if (isFree && ways.length === 1) for (const type of first.adds) this.add(type, source, ways);
    else {
      this.forks.push(ways);
      this.most += Math.max(0, ...ways.map(({ adds, mana }) => adds.length - mana.price.mana.value));
    }
  }
}

const supply = new Supply();
const gatheredFor = { game: null as Game | null, version: 0, step: 0, seat: 0 };

/** One supply is kept, and is good until the next call for another state or seat. */
export function supplyOf(game: Game, seat: Seat): Supply {
  if (
    gatheredFor.game === game &&
    gatheredFor.version === game.version &&
    gatheredFor.step === game.step &&
    gatheredFor.seat === seat
  )
    return supply;
  gatheredFor.game = game;
  gatheredFor.version = game.version;
  gatheredFor.step = game.step;
  gatheredFor.seat = seat;
  return supply.gather(game, seat);
}
