import { type Cost, type Effect, mentions, type Quantity } from "../card/index.ts";
import { type ManaCost, parseMana } from "./mana-cost.ts";
import { once } from "./once.ts";

/** A cost, ready to be checked and paid. */
export class Price {
  readonly mana: ManaCost;
  readonly times: Quantity | null;
  readonly tap: boolean;
  readonly untap: boolean;
  readonly loyalty: number | "-x" | null;
  readonly actions: readonly Effect[];
  readonly usesX: boolean;
  /** Nothing but a fixed amount of mana, or a multiple of X. */
  readonly manaOnly: boolean;

  constructor(cost: Cost, mana = parseMana(cost.mana), actions: readonly Effect[] = cost.actions ?? []) {
    this.mana = mana;
    this.times = cost.times ?? null;
    this.tap = cost.tap === true;
    this.untap = cost.untap === true;
    this.loyalty = cost.loyalty ?? null;
    this.actions = actions;
    this.usesX = mana.xs > 0 || this.loyalty === "-x" || mentions(actions, "x");
    this.manaOnly = !this.tap && !this.untap && this.loyalty === null && this.times === null && actions.length === 0;
  }

  /** For spells, whose costs have no tap, untap or loyalty part. */
  plus(other: Price): Price {
    return new Price({}, this.mana.plus(other.mana), [...this.actions, ...other.actions]);
  }
}

export const priceOf = once((cost: Cost) => new Price(cost));
