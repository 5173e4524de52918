import type { Face } from "../card/card.ts";
import type { Designation } from "../card/designation.ts";
import type { EventPattern } from "../card/event.ts";
import type { Quantity } from "../card/quantity.ts";
import { all, becomes, compares, when, YOUR_END_STEP } from "../keywords/parts.ts";

const HITS_YOU: EventPattern = { on: "damage", subject: all({ types: ["creature"] }), other: "you", combat: true };
const SPEED: Quantity = { kind: "speed", of: "you" };

/** The abilities that come with a player's designation. They wait in the command zone, as an emblem's do. */
export const INHERENT: Partial<Record<Designation, Face>> = {
  /** CR 725.2. */
  monarch: {
    name: "The Monarch",
    types: [],
    abilities: [
      when(YOUR_END_STEP, { kind: "draw", amount: 1 }),
      when(HITS_YOU, becomes("monarch", { kind: "controllerOf", of: "eventSubject" })),
    ],
  },
  /** CR 702.179d. */
  speed: {
    name: "Speed",
    types: [],
    abilities: [
      {
        kind: "triggered",
        events: [{ on: "loseLife", player: "opponents", while: { kind: "turnOf", who: "you" } }],
        condition: compares(SPEED, "lessThan", 4),
        effects: [{ kind: "designate", what: "you", as: "speed", level: { kind: "sum", of: [SPEED, 1] } }],
        perTurn: 1,
      },
    ],
  },
};
