import * as z from "zod";
import { flag, node, optional, quantity, who } from "../node.ts";

export const skippable = z.enum(["turn", "untap", "draw", "beginCombat"]);
export type Skippable = z.infer<typeof skippable>;

export const turnEffects = [
  node("extraTurn", { who }),
  /** The player's next turn, or next step of that name. Skipping `beginCombat` skips the whole phase. */
  node("skipNext", { who, part: skippable, times: optional(quantity) }),
  /** After the phase in progress; with `mainPhase`, a main phase follows it. */
  node("extraCombat", { mainPhase: flag }),
  node("endTurn", {}),
] as const;
