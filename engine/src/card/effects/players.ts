import { node, quantity, selector, who } from "../node.ts";

export const playerEffects = [
  node("gainLife", { who, amount: quantity }),
  node("loseLife", { who, amount: quantity }),
  /** Possible only with that much life (CR 119.4). */
  node("payLife", { who, amount: quantity }),
  node("setLife", { who, amount: quantity }),
  node("exchangeLife", { between: selector }),
  node("win", { who }),
  node("lose", { who }),
] as const;
