import type { Effect, Face, Filter } from "../../../card/index.ts";
import { THAT_PLAYER } from "../../link/surface.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const YOUR_CREATURE: Filter = { types: ["creature"], controller: "you" };

const LEAST_TOUGH: Filter = {
  ...YOUR_CREATURE,
  toughness: {
    is: "atMost",
    value: { kind: "stat", stat: "toughness", of: { kind: "all", filter: YOUR_CREATURE }, take: "least" },
  },
};

const untilYourNextTurn = (...rules: string[]) =>
  ({
    kind: "modify",
    marks: true,
    modifications: rules.map((rule) => ({ kind: "rule", rule })),
    duration: "yourNextTurn",
  }) as Effect;

const EXERT = { kind: "keyword", keyword: "exert" } as const;

const HUMAN_SOLDIER: Face = {
  name: "Human Soldier Token",
  colors: ["white"],
  types: ["creature"],
  subtypes: ["Human", "Soldier"],
  power: 1,
  toughness: 1,
};

/** Keyword actions (CR 701). Those with no kind of their own are spelled out here. */
export const keywordActions: Rules = {
  command: [
    phrase("adapt {effects.0.amount:numeral}", {
      kind: "if",
      condition: { kind: "is", what: "self", filter: { counter: { has: false, kind: "+1/+1" } } },
      effects: [{ kind: "putCounters", on: "self", counter: "+1/+1" }],
    }),
    phrase("[you] earthbend {what.id:position} {amount:numeral}", {
      kind: "earthbend",
      what: { kind: "target", filter: { types: ["land"], controller: "you" } },
    }),
    phrase("exert {what:object}", { kind: "exert" }),
    phrase("clash with (a opponent|defending player)", { kind: "clash" }),
    phrase("[you] fateseal {amount:numeral}", { kind: "fateseal" }),
    // With one opponent, there is no other player for it to attack (CR 701.15b).
    phrase("goad {what:things}", untilYourNextTurn("mustAttack")),
    phrase("detain {what:things}", untilYourNextTurn("cantAttack", "cantBlock", "cantActivate")),
  ],
  action: [
    phrase("bolster(s) {amount:numeral}", {
      kind: "putCounters",
      on: { kind: "choose", filter: LEAST_TOUGH },
      counter: "+1/+1",
    }),
    phrase("support(s) {on.id:position} {on.count:numeral}", {
      kind: "putCounters",
      on: { kind: "target", filter: { types: ["creature"], except: "self" }, upTo: true },
      counter: "+1/+1",
      amount: 1,
    }),
    phrase("proliferate(s) [again]", { kind: "proliferate" }),
    phrase("amass(es) @many {subtype:subtypeNoun+} {amount:numeral}", { kind: "amass" }),
    // CR 701.47d.
    synonym("amass {amount:numeral}", { kind: "amass", subtype: "Zombie" }),
    synonym("blight {amount:numeral}", {
      kind: "putCounters",
      on: { kind: "choose", filter: YOUR_CREATURE },
      counter: "-1/-1",
    }),
    phrase("forage", {
      kind: "oneOf",
      options: [
        [{ kind: "exile", what: { kind: "choose", count: 3, filter: { zone: "graveyard", controller: "you" } } }],
        [{ kind: "sacrifice", what: { kind: "choose", filter: { subtypes: ["Food"] } } }],
      ],
    }),
  ],
  plainInstruction: [
    synonym("{who:player} blights {amount:numeral}", {
      kind: "putCounters",
      on: { kind: "choose", filter: { ...YOUR_CREATURE, controller: THAT_PLAYER } },
      counter: "-1/-1",
    }),
  ],
  deed: [
    phrase("explore(s) [again]", { kind: "explore" }),
    phrase("connive(s) (<amount=1>|{amount:numeral})", { kind: "connive" }),
    phrase("endure(s) {amount:numeral}", { kind: "endure" }),
  ],
  object: [phrase("the (amassed Army|Army you amassed)", { kind: "result", of: "amass" })],
  happening: [phrase("explore(s)<on=explore>|connive(s)<on=connive>")],
  costAction: [phrase("exert ~", { kind: "exert", what: "self" })],
  keyword: [phrase("you may exert ~ as (it|he|she) attacks", EXERT)],
  line: [
    synonym("you may exert ~ as (it|he|she) attacks. when you do, {effects}", undefined, {
      read: (effects) => [
        EXERT,
        { kind: "triggered", events: [{ on: "exert", player: "you", subject: "self" }], effects },
      ],
    }),
  ],
  compound: [
    phrase("[you] recruit", [
      { kind: "draw", amount: 1 },
      { kind: "discard", what: { kind: "choose", filter: { zone: "hand" } } },
      {
        kind: "if",
        condition: { kind: "is", what: { kind: "result", of: "discard" }, filter: { notTypes: ["land"] } },
        effects: [{ kind: "createToken", token: HUMAN_SOLDIER, amount: 1 }],
      },
    ]),
  ],
  playerHappening: [
    phrase("exert(s) {subject:eventObject}", { on: "exert" }),
    phrase("proliferate(s)", { on: "proliferate" }),
  ],
};
