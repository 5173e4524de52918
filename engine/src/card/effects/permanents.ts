import { counter, flag, node, optional, quantity, selector } from "../node.ts";

const who = optional(selector);

export const permanentEffects = [
  /** From the ability's source when `source` is left out. A `divided` amount is shared among one target group. */
  node("damage", { source: optional(selector), to: selector, amount: quantity, divided: flag }),
  /** With no `against`, the two objects of `what` fight each other. */
  node("fight", { what: selector, against: optional(selector) }),
  node("destroy", { what: selector, noRegeneration: flag }),
  /** Each player sacrifices only what they control. */
  node("sacrifice", { who, what: selector }),
  node("regenerate", { what: selector }),
  node("tap", { what: selector }),
  node("untap", { what: selector }),
  /** It doesn't untap during its controller's next untap step. */
  node("skipUntap", { what: selector }),
  node("phaseOut", { what: selector }),
  node("turnFaceUp", { what: selector }),
  node("attach", { what: selector, to: selector }),
  /** On players too: energy, poison. */
  node("putCounters", { on: selector, counter, amount: quantity, divided: flag }),
  /** Of kinds that the player picks when `counter` is left out; all of them when `amount` is. */
  node("removeCounters", { from: selector, counter: optional(counter), amount: optional(quantity), upTo: flag }),
] as const;
