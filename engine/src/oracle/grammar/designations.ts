import type { Condition } from "../../card/condition.ts";
import type { Designation } from "../../card/designation.ts";
import type { Filter } from "../../card/filter.ts";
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

const BEARER: Filter = { designation: "Ring-bearer", controller: "you" };

/** CR 701.37a. */
const MONSTROSITY = {
  kind: "if" as const,
  condition: not(itIs("monstrous")),
  effects: [{ kind: "putCounters" as const, on: "self" as const, counter: "+1/+1" }, becomes("monstrous")],
};

export const designations: Rules = {
  mark: [vocabulary(["monstrous", "renowned", "saddled", "solved", "prepared", "suspected"] satisfies Designation[])],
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
    phrase("you ('ve|have) completed a dungeon", { ...YOURS, as: "dungeons completed" }),
    phrase("you haven't completed Tomb of Annihilation", not({ ...YOURS, as: "Tomb of Annihilation completed" })),
    phrase("{what:object} is your Ring-bearer", { kind: "designated", as: "Ring-bearer" }),
    phrase("the Ring has tempted you {atLeast:cardinal} or more times this game", { ...YOURS, as: "ring" }),
    phrase("you chose a creature other than ~ as your Ring-bearer", {
      kind: "exists",
      filter: { ...BEARER, other: true },
    }),
    phrase("you don't control a Ring-bearer", not({ kind: "exists", filter: BEARER })),
  ],
  adjective: [phrase("{designation:mark}")],
  simpleQuantity: [phrase("{of:whose} speed", { kind: "speed" })],

  command: [
    phrase("monstrosity {effects.0.amount:numeral}", MONSTROSITY),
    phrase("it becomes {as:timeOfDay}", { kind: "designate", what: "you" }),
    phrase("suspect {what:things}", { kind: "designate", as: "suspected" }),
    phrase("the Ring tempts you", { kind: "ringTempts" }),
    phrase("harness ~", becomes("harnessed")),
  ],
  plainInstruction: [
    phrase("{what:player!} become(s) the monarch", { kind: "designate", as: "monarch" }),
    phrase("{what:player!} take(s) the initiative", { kind: "designate", as: "initiative" }),
  ],
  deed: [
    phrase("become(s) (prepared<as=prepared>|saddled<as=saddled> until end of turn)", { kind: "designate" }),
    phrase("become(s) unprepared", { kind: "designate", as: "prepared", level: 0 }),
    phrase("(are/is|'re/'s|become(s)) no longer suspected", { kind: "designate", as: "suspected", level: 0 }),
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
  playerHappening: [
    phrase("become(s) the monarch", { on: "designate", designation: "monarch" }),
    phrase("complete(s) a dungeon", { on: "designate", designation: "dungeons completed" }),
  ],
  trigger: [
    phrase("whenever day becomes night or night becomes day", [
      { on: "designate", designation: "night" },
      { on: "designate", designation: "day" },
    ]),
  ],
  object: [phrase("your Ring-bearer", { kind: "all", filter: BEARER })],
  action: [phrase("venture(s) into the dungeon", { kind: "venture" })],
  compound: [
    synonym("you become the monarch and {1:action}", [becomes("monarch", "you")]),
    synonym("you take the initiative and {1:action}", [becomes("initiative", "you")]),
  ],
  event: [phrase("the Ring tempts you", { on: "designate", designation: "ring", player: "you" })],
};
