import type { Condition, Filter, Quantity, Selector } from "stackwise/engine";

/** What an instruction does to whatever receives it, as far as the policy cares. */
export enum Touch {
  Damage,
  Destroy,
  /** Exile, sacrifice and the like. For a card in a graveyard, next to nothing. */
  Remove,
  /** From the battlefield a loss of tempo, and from a graveyard a card gained. */
  ToHand,
  ToBattlefield,
  /** Power by `amount`, toughness by `toughness`, and `keywords`. */
  Pump,
  /** It can't attack or block, or is otherwise of little use. */
  Disable,
  Steal,
  Tap,
  Untap,
  /** It becomes harder to block, or better in some other way. */
  Ready,
  /** It becomes a creature, with `amount` power if that is given. */
  Animate,
  Protect,
  /** It leaves and comes back. */
  Flicker,
  Attach,
  Counter,
  /** It deals damage to something else, as in a fight. */
  Wield,

  // The rest act on a player: the recipient, or else its controller.
  Draw,
  Discard,
  Life,
  Mill,
  /** The player sacrifices `amount` permanents that fit `filter`. */
  Edict,
  /** `amount` times `points`. */
  Points,
}

/** One instruction on one recipient or class of them. */
export class Clause {
  readonly touch: Touch;
  readonly to: Selector;
  /** The id of the target that `to` names, or -1. */
  readonly target: number;
  amount: Quantity = 1;
  toughness: Quantity = 0;
  keywords = 0;
  points = 0;
  filter: Filter | null = null;
  /** It ends with the turn. */
  brief = false;
  /** Trying it on a masked copy would not show its worth: it reads a library, or pays off later. */
  unseen = false;
  when: Condition | null = null;
  mode = -1;
  /** The mana that stops it. */
  unless: Quantity | null = null;

  constructor(touch: Touch, to: Selector) {
    this.touch = touch;
    this.to = to;
    const named = typeof to !== "string" && (to.kind === "controllerOf" || to.kind === "ownerOf") ? to.of : to;
    this.target = typeof named !== "string" && (named.kind === "target" || named.kind === "targeted") ? named.id : -1;
  }
}

/** A quantity with no game to read it from. */
export function typical(quantity: Quantity): number {
  if (typeof quantity === "number") return quantity;
  if (typeof quantity === "string") return 2;
  if (quantity.kind === "product") return quantity.of.reduce<number>((product, part) => product * typical(part), 1);
  return quantity.kind === "either" ? typical(quantity.no) : 2;
}
