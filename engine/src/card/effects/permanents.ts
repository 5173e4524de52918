import { condition, counter, flag, node, optional, quantity, selector, who } from "../node.ts";

export const permanentEffects = [
  /** From the ability's source when `source` is left out. A `divided` amount is shared among one target group. */
  node("damage", {
    source: optional(selector),
    to: selector,
    amount: quantity,
    divided: flag,
    /** Damage beyond lethal goes to the creature's controller, always or on a condition (CR 120.4a). */
    excess: flag,
    excessIf: optional(condition),
    unpreventable: flag,
    /** It is one event with the damage of the next instruction: "2 damage to A and 1 damage to B". */
    withNext: flag,
  }),
  /** With no `against`, the two objects of `what` fight each other. */
  node("fight", { what: selector, against: optional(selector) }),
  node("destroy", { what: selector, noRegeneration: flag }),
  /** Each player sacrifices only what they control. */
  node("sacrifice", { who, what: selector }),
  node("regenerate", { what: selector }),
  node("removeDamage", { from: selector }),
  node("tap", { who, what: selector }),
  node("untap", { who, what: selector }),
  /** It doesn't untap during its controller's next untap step. */
  node("skipUntap", { what: selector }),
  node("removeFromCombat", { what: selector }),
  /** `what` names two permanents. */
  node("exchangeControl", { what: selector }),
  /** With `untilSourceLeaves`, it phases in only then, and is tapped as it does (CR 610.4). */
  node("phaseOut", { what: selector, untilSourceLeaves: flag }),
  node("turnFaceUp", { what: selector }),
  node("attach", { what: selector, to: selector }),
  node("unattach", { what: selector }),
  /** On players too: energy, poison. */
  node("putCounters", { who, on: selector, counter, amount: quantity, divided: flag }),
  /** Of kinds that the player picks when `counter` is left out; all of them when `amount` is. */
  node("removeCounters", { from: selector, counter: optional(counter), amount: optional(quantity), upTo: flag }),
  /** `counter`, `amount` and `upTo` are as for `removeCounters`. */
  node("moveCounters", {
    from: selector,
    to: selector,
    counter: optional(counter),
    amount: optional(quantity),
    upTo: flag,
  }),
  /** As many of each kind as `from` has, or last had: "put its counters on". */
  node("matchCounters", { from: selector, to: selector }),
  /** Of every kind when `counter` is left out. */
  node("doubleCounters", { on: selector, counter: optional(counter) }),
] as const;
