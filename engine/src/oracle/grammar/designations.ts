import type { Condition } from "../../card/condition.ts";
import type { Designation } from "../../card/designation.ts";
import { becomes, ENTERS, itIs, not, onlyIf } from "../../keywords/parts.ts";
import type { Rules } from "./rules.ts";
import { phrase, synonym, table, vocabulary } from "./rules.ts";

const YOURS = { kind: "designated", what: "you" } as const;
const NOT = { kind: "not", condition: { kind: "designated" } } as const;

const NEITHER_DAY_NOR_NIGHT: Condition = {
  kind: "not",
  condition: {
    kind: "or",
    of: [
      { ...YOURS, as: "day" },
      { ...YOURS, as: "night" },
    ],
  },
};

/** CR 701.37a. */
const MONSTROSITY = {
  kind: "if" as const,
  condition: not(itIs("monstrous")),
  effects: [{ kind: "putCounters" as const, on: "self" as const, counter: "+1/+1" }, becomes("monstrous")],
};

export const designations: Rules = {
  mark: [vocabulary(["monstrous", "renowned", "saddled", "solved", "prepared"] satisfies Designation[])],
  possession: table({
    "the initiative": "initiative",
    "the city's blessing": "city's blessing",
    "a enduring story": "enduring story",
  }),
  timeOfDay: [vocabulary(["day", "night"])],

  condition: [
    phrase("{what:somePlayer!} ('re/is|are/is) the monarch", { kind: "designated", as: "monarch" }),
    phrase("you're not the monarch", not({ ...YOURS, as: "monarch" })),
    phrase("there is no monarch", not({ kind: "designated", what: "players", as: "monarch" })),
    phrase("{what:somePlayer!} have/has {as:possession}", { kind: "designated" }),
    phrase("{what:somePlayer!} have/has max speed", { kind: "designated", as: "speed", atLeast: 4 }),
    phrase("{condition.what:somePlayer!} don't/doesn't have max speed", {
      kind: "not",
      condition: { kind: "designated", as: "speed", atLeast: 4 },
    }),
    phrase("it's {as:timeOfDay}", YOURS),
    phrase("it's neither day nor night", NEITHER_DAY_NOR_NIGHT),
    phrase("{what:object} (is|'s) {as:mark}", { kind: "designated" }),
    phrase("{condition.what:object} (isn't|is not|'s not) {condition.as:mark}", NOT),
    phrase("tribute wasn't paid", not(itIs("tribute paid"))),
  ],
  adjective: [phrase("{designation:mark}")],
  simpleQuantity: [phrase("{of:whose} speed", { kind: "speed" })],

  command: [
    phrase("monstrosity {effects.0.amount:numeral}", MONSTROSITY),
    phrase("it becomes {as:timeOfDay}", { kind: "designate", what: "you" }),
  ],
  plainInstruction: [phrase("{what:player!} become(s) the monarch", { kind: "designate", as: "monarch" })],
  deed: [
    phrase("become(s) (prepared<as=prepared>|saddled<as=saddled> until end of turn)", { kind: "designate" }),
    phrase("become(s) unprepared", { kind: "designate", as: "prepared", level: 0 }),
  ],
  enteringChange: [phrase("prepared", { kind: "first", effects: [becomes("prepared")] })],
  replacement: [
    synonym("if it's neither day nor night, it becomes day as ~ enters [the battlefield]", {
      event: ENTERS,
      change: { kind: "first", effects: [onlyIf(NEITHER_DAY_NOR_NIGHT, becomes("day", "you"))] },
    }),
  ],

  happening: [
    phrase("become(s) {designation:mark}", { on: "designate" }),
    phrase("become(s) level {level:digits}", { on: "designate", designation: "class level" }),
    phrase("attack(s) while saddled", {
      on: "attack",
      while: { kind: "designated", what: "eventSubject", as: "saddled" },
    }),
  ],
  playerHappening: [phrase("become(s) the monarch", { on: "designate", designation: "monarch" })],
  trigger: [
    phrase("whenever day becomes night or night becomes day", [
      { on: "designate", designation: "night" },
      { on: "designate", designation: "day" },
    ]),
  ],
};
