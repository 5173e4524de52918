import { node, quantity, selector, subtype, who } from "../node.ts";

/** The keyword actions (CR 701) that other instructions cannot spell out, or that abilities trigger on. */
export const keywordActions = [
  node("explore", { what: selector }),
  node("connive", { what: selector, amount: quantity }),
  node("endure", { what: selector, amount: quantity }),
  node("exert", { what: selector }),
  /** The source exploits a creature that its controller picks (CR 702.110b). */
  node("exploit", {}),
  node("proliferate", { who }),
  node("amass", { who, subtype, amount: quantity }),
  /** `what` is the land. */
  node("earthbend", { what: selector, amount: quantity }),
  /** It happens, for "if you do", when it is won. */
  node("clash", {}),
  node("fateseal", { amount: quantity }),
] as const;
