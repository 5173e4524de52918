import type { Face } from "../card/card.ts";
import type { Condition } from "../card/condition.ts";
import type { Designation } from "../card/designation.ts";
import type { Effect } from "../card/effect.ts";
import type { EventPattern } from "../card/event.ts";
import type { Quantity } from "../card/quantity.ts";
import {
  all,
  atNext,
  becomes,
  compares,
  DISCARD,
  HITS_A_PLAYER,
  resultOf,
  statOf,
  when,
  YOUR_END_STEP,
  YOUR_UPKEEP,
} from "../keywords/parts.ts";

const HITS_YOU: EventPattern = { on: "damage", subject: all({ types: ["creature"] }), other: "you", combat: true };
const VENTURE: Effect = { kind: "venture", undercity: true };
const BEARER = all({ designation: "Ring-bearer", controller: "you" });
const tempted = (atLeast: number): Condition => ({ kind: "designated", what: "you", as: "ring", atLeast });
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
  /** CR 726.2. */
  initiative: {
    name: "The Initiative",
    types: [],
    abilities: [
      when(YOUR_UPKEEP, VENTURE),
      when({ ...HITS_YOU, batch: true }, becomes("initiative", "activePlayer")),
      when({ on: "designate", designation: "initiative", player: "you" }, VENTURE),
    ],
  },
  /** CR 701.54c. */
  ring: {
    name: "The Ring",
    types: [],
    abilities: [
      { kind: "static", affects: BEARER, modifications: [{ kind: "types", supertypes: ["legendary"] }] },
      {
        kind: "static",
        affects: BEARER,
        modifications: [
          { kind: "cantBeBlockedBy", filter: { power: { is: "greaterThan", value: statOf("power", BEARER) } } },
        ],
      },
      when({ on: "attack", subject: BEARER, while: tempted(2) }, { kind: "draw", amount: 1 }, DISCARD),
      when(
        { on: "block", other: BEARER, while: tempted(3) },
        { kind: "choose", what: "eventSubject" },
        atNext("endCombat", {
          kind: "sacrifice",
          who: { kind: "controllerOf", of: resultOf("choose") },
          what: resultOf("choose"),
        }),
      ),
      when({ ...HITS_A_PLAYER, subject: BEARER, while: tempted(4) }, { kind: "loseLife", who: "opponents", amount: 3 }),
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
