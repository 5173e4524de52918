import { MAIN_PHASE } from "../common.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const ADDITIONAL = "there (is|'s) a additional combat phase";
const MAIN = "[followed by a additional main phase<mainPhase>]";

export const turns: Rules = {
  action: [
    phrase("take(s) a extra turn after this one", { kind: "extraTurn" }),
    phrase("skip(s) (your/their|their) next {part:skippable}", { kind: "skipNext" }),
    phrase("skip(s) (your/their|their) next {times:number} turns", { kind: "skipNext", part: "turn" }),
  ],
  skippable: [
    phrase("turn", "turn"),
    phrase("untap step", "untap"),
    phrase("draw step", "draw"),
    phrase("combat phase", "beginCombat"),
  ],
  command: [phrase("end the turn", { kind: "endTurn" })],
  plainInstruction: [
    phrase(`after this [combat] phase, ${ADDITIONAL} ${MAIN}`, { kind: "extraCombat" }),
    synonym(`${ADDITIONAL} after this phase ${MAIN}`, { kind: "extraCombat" }),
    synonym(`after this main phase, ${ADDITIONAL} followed by a additional main phase`, {
      kind: "if",
      condition: MAIN_PHASE,
      effects: [{ kind: "extraCombat", mainPhase: true }],
    }),
  ],
};
