import {
  type Ability,
  type Cost,
  type CostChange,
  type Effect,
  mentions,
  type Of,
  type Quantity,
} from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import { colorBits, Mana } from "./bits.ts";
import { type ManaCost, NO_MANA, parseMana } from "./mana-cost.ts";
import { once } from "./once.ts";

/** What a price is paid for, which restricted mana asks. */
export enum Purchase {
  Other,
  Spell,
  Ability,
}

/** What may be tapped or exiled in place of mana. */
export enum Help {
  Convoke = 1 << 0,
  Improvise = 1 << 1,
  Delve = 1 << 2,
  Assist = 1 << 3,
}

/** A change to a cost that can only be worked out as it is paid. Without a frame, it reads the payer's. */
export interface LateChange {
  readonly change: CostChange;
  readonly frame: Frame | null;
}

interface Terms {
  readonly mana: ManaCost;
  readonly times: Quantity | null;
  readonly tap: boolean;
  readonly untap: boolean;
  readonly loyalty: number | "-x" | null;
  readonly actions: readonly Effect[];
  /** The part of `mana` that may be waterbent. */
  readonly waterbend: ManaCost;
  /** The types of mana that may pay for X, if not all may. */
  readonly xTypes: number;
  readonly leastX: number;
  /** The types of mana that may pay for any symbol of those types. */
  readonly anyMana: number;
  readonly purchase: Purchase;
  readonly help: number;
  /** Generic mana added to the total, or taken off it (CR 601.2f). */
  readonly change: number;
  readonly lateChanges: readonly LateChange[];
}

const MOST_CHANGES_KEPT = 32;

const usesX = once((action: Effect) => mentions(action, "x"));

/** A cost, ready to be checked and paid. */
export class Price implements Terms {
  readonly mana: ManaCost;
  readonly times: Quantity | null;
  readonly tap: boolean;
  readonly untap: boolean;
  readonly loyalty: number | "-x" | null;
  readonly actions: readonly Effect[];
  readonly waterbend: ManaCost;
  readonly xTypes: number;
  readonly leastX: number;
  readonly anyMana: number;
  readonly purchase: Purchase;
  readonly help: number;
  readonly change: number;
  readonly lateChanges: readonly LateChange[];

  readonly usesX: boolean;
  /** The fixed amount of life that it costs. */
  readonly life: number;
  /** Likewise of energy. */
  readonly energy: number;
  readonly manaOnly: boolean;
  /** Its mana is `mana` and `change`, and nothing else needs working out. */
  readonly isFixed: boolean;
  /** It can draw on more than the player's usual supply of mana, or tells its units apart. */
  readonly needsOwnSupply: boolean;
  /** Only a full announcement tells whether it can be paid: it depends on the targets, or on an X that names a quality. */
  readonly isCheckedLast: boolean;

  /** What `plus` and `costingMore` last gave, as they are asked the same again and again. */
  private lastAdded: Price | null = null;
  private lastSum: Price = this;
  private byChange: Map<number, Price> | null = null;

  /** Field by field, so that every price has one shape. */
  constructor(terms: Partial<Terms>, base: Partial<Terms> = terms) {
    this.mana = terms.mana ?? base.mana ?? NO_MANA;
    this.times = terms.times ?? base.times ?? null;
    this.tap = terms.tap ?? base.tap ?? false;
    this.untap = terms.untap ?? base.untap ?? false;
    this.loyalty = terms.loyalty ?? base.loyalty ?? null;
    this.actions = terms.actions ?? base.actions ?? [];
    this.waterbend = terms.waterbend ?? base.waterbend ?? NO_MANA;
    this.xTypes = terms.xTypes ?? base.xTypes ?? 0;
    this.leastX = terms.leastX ?? base.leastX ?? 0;
    this.anyMana = terms.anyMana ?? base.anyMana ?? 0;
    this.purchase = terms.purchase ?? base.purchase ?? Purchase.Other;
    this.help = terms.help ?? base.help ?? 0;
    this.change = terms.change ?? base.change ?? 0;
    this.lateChanges = terms.lateChanges ?? base.lateChanges ?? [];

    const { mana, actions, lateChanges } = this;
    this.usesX = mana.xs > 0 || this.times === "x" || this.loyalty === "-x" || actions.some(usesX);
    this.energy = actions.reduce(
      (energy, action) =>
        action.kind === "removeCounters" && action.counter === "energy" && typeof action.amount === "number"
          ? energy + action.amount
          : energy,
      0,
    );
    this.life = actions.reduce(
      (life, action) => (action.kind === "payLife" && typeof action.amount === "number" ? life + action.amount : life),
      0,
    );
    this.manaOnly = !this.tap && !this.untap && this.loyalty === null && actions.length === 0;
    this.isFixed =
      this.times === null && this.xTypes === 0 && this.leastX === 0 && this.anyMana === 0 && lateChanges.length === 0;
    this.needsOwnSupply =
      (this.help & (Help.Convoke | Help.Improvise)) !== 0 ||
      this.waterbend !== NO_MANA ||
      mana.pips.includes(Mana.Snow);
    this.isCheckedLast =
      lateChanges.some(({ change }) => change.targeting ?? change.perExtraTarget) ||
      (this.usesX && actions.some(filtersByX));
  }

  with(terms: Partial<Terms>): Price {
    return new Price(terms, this);
  }

  /** With another cost, which has no tap, untap or loyalty part, paid so many times. */
  plus(other: Price, times = 1): Price {
    if (times !== 1) return times === 0 ? this : this.sum(other, times);
    if (other !== this.lastAdded) this.lastSum = this.sum(other, 1);
    this.lastAdded = other;
    return this.lastSum;
  }

  /** By so much generic mana, which may be negative. */
  costingMore(amount: number): Price {
    if (amount === 0) return this;
    this.byChange ??= new Map();
    const price = this.byChange.get(amount) ?? this.with({ change: this.change + amount });
    if (this.byChange.size < MOST_CHANGES_KEPT) this.byChange.set(amount, price);
    return price;
  }

  private sum(other: Price, times: number): Price {
    return this.with({
      mana: this.mana.plus(other.mana, times),
      xTypes: this.xTypes | other.xTypes,
      actions: [...this.actions, ...other.actions.map((action) => repeated(action, times))],
      waterbend: other.waterbend === NO_MANA ? this.waterbend : this.waterbend.plus(other.waterbend, times),
    });
  }
}

const filtersByX = (action: Effect) =>
  "what" in action && typeof action.what === "object" && "filter" in action.what && mentions(action.what.filter, "x");

/** One instruction for all the times, so that the same card cannot be counted twice. */
function repeated(action: Effect, times: number): Effect {
  const scaled = (amount: Quantity = 1): Quantity => ({ kind: "product", of: [times, amount] });
  if (times === 1) return action;
  if ("amount" in action) return { ...action, amount: scaled(action.amount) } as Effect;
  if ("what" in action && typeof action.what !== "string" && action.what.kind === "choose")
    return { ...action, what: { ...action.what, count: scaled(action.what.count) } } as Effect;
  return action;
}

export const priceOf = once(({ mana, waterbend, xPaidWith, ...rest }: Cost) => {
  const bent = parseMana(waterbend);
  return new Price({
    ...rest,
    mana: parseMana(mana).plus(bent),
    waterbend: bent,
    xTypes: colorBits(xPaidWith && [xPaidWith]),
  });
});

export const abilityPrice = once(({ cost, costChange }: Of<Ability, "activated">) =>
  priceOf(cost).with({ purchase: Purchase.Ability, lateChanges: costChange && [{ change: costChange, frame: null }] }),
);
