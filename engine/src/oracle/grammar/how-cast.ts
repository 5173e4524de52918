import type { Condition, Of, Quantity, Selector } from "../../card/index.ts";
import { COLORS } from "../../card/index.ts";
import { same } from "../syntax/tree.ts";
import type { Rules } from "./rules.ts";
import { phrase, synonym, table, vocabulary, wording } from "./rules.ts";

const paid = (cost: string) => ({ kind: "paid", cost }) as const;
const notPaid = (cost: string) => ({ kind: "not", condition: paid(cost) }) as const;

/** The words for having paid a cost, after the spell or permanent that they are said of. */
const PAID_WITH = {
  bargain: "was bargained",
  foretell: "was foretold",
  escape: "escaped",
  teamwork: "was cast using teamwork",
  "web-slinging": "was cast using web-slinging",
};

const NAMED_COSTS = [
  "madness",
  "surge",
  "prowl",
  "spectacle",
  "sneak",
  "emerge",
  "evoke",
  "dash",
  "blitz",
  "warp",
  "freerunning",
  "mayhem",
  "buyback",
];

const MANA_TYPES = [...COLORS, "colorless"] as const;
const SPENT = { kind: "compare", value: { kind: "manaSpent" } } as const;

/** "{R}{R} was spent" asks for at least that much of each type. */
function symbolsSpent({ mana, on }: { mana: string; on: Selector }) {
  const tests = MANA_TYPES.map((type, index) => ({
    kind: "compare",
    value: { kind: "manaSpent", on, type },
    is: "atLeast",
    to: mana.split(`{${"WUBRGC"[index]}}`).length - 1,
  })).filter(({ to }) => to > 0);
  if (!/^(\{[WUBRGC]\})+$/.test(mana)) return undefined;
  return tests.length === 1 ? tests[0] : { kind: "and", of: tests };
}

function spentWords(condition: Condition) {
  const tests = (condition.kind === "and" ? condition.of : [condition]) as {
    value?: Of<Quantity, "manaSpent">;
    to?: number;
  }[];
  const symbols = tests.map(({ value, to = 0 }) =>
    value?.type && to < 3 ? `{${"WUBRGC"[MANA_TYPES.indexOf(value.type)]}}`.repeat(to) : "",
  );
  const words = { mana: symbols.join(""), on: tests[0]?.value?.on ?? "self" };
  return same(symbolsSpent(words), condition) ? [words] : [];
}

const SNOW_SPENT: Quantity = { kind: "manaSpent", on: "self", from: { supertypes: ["snow"] } };

/** Conditions and amounts that ask how a spell was cast and paid for. */
export const howCast: Rules = {
  condition: [
    ...Object.entries(PAID_WITH).flatMap(([cost, words]) => [
      synonym<Condition>(`{of:object} ${words}`, paid(cost)),
      wording<Condition>(`~ ${words}`, paid(cost)),
    ]),
    synonym("{of:its} {cost:namedCost} cost was paid", { kind: "paid" }),
    wording("~'s {cost:namedCost} cost was paid", { kind: "paid" }),
    synonym("{of:object} was kicked with its {cost:whichKicker}", { kind: "paid" }),
    wording("~ was kicked with its {cost:whichKicker}", { kind: "paid" }),
    phrase("~ was kicked twice", { kind: "compare", value: paid("kicker"), is: "atLeast", to: 2 }),
    synonym("it's bargained", paid("bargain")),
    phrase("mana from a @one {value.from:permanent+} was spent to cast {value.on:object}", {
      ...SPENT,
      is: "atLeast",
      to: 1,
    }),
    phrase("the {cost:mana} cost was paid", { kind: "paid" }),
    phrase("you controlled {condition.filter:aPermanent} as you cast ~", {
      kind: "asAnnounced",
      condition: { kind: "exists", filter: { controller: "you" } },
    }),
    synonym(
      "you revealed a {of.1.condition.filter.subtypes.0:subtype} card or controlled a {of.1.condition.filter.subtypes.0:subtype} as you cast ~",
      {
        kind: "or",
        of: [paid("additional"), { kind: "asAnnounced", condition: { kind: "exists", filter: { controller: "you" } } }],
      },
    ),
    phrase("the gift was promised", paid("gift")),
    phrase("the gift wasn't promised", notPaid("gift")),
    synonym("evidence was collected|a {subtype} was beheld|(its|his|her) additional cost was paid", undefined, {
      read: () => paid("additional"),
    }),
    phrase("you cast {what:object} [from {from:castZone}]", { kind: "wasCast" }),
    synonym("{what:object} was cast [from {from:castZone}]", { kind: "wasCast" }),
    phrase("you didn't cast {condition.what:object} [from {condition.from:castZone}]", {
      kind: "not",
      condition: { kind: "wasCast" },
    }),
    synonym("{condition.what:object} wasn't cast [from {condition.from:castZone}]", {
      kind: "not",
      condition: { kind: "wasCast" },
    }),
    phrase("{mana:mana} was spent to cast {on:object}", undefined, { read: symbolsSpent, write: spentWords }),
    phrase("no mana was spent to cast {value.on:object}", { ...SPENT, is: "exactly", to: 0 }),
    phrase("{soMany} [{value.type:manaType}] mana was spent to cast {value.on:object}", SPENT),
    phrase("{soMany} colors of mana were spent to cast {value.on:object} <value.distinct>", SPENT),
    synonym("{S} was spent to cast ~", { kind: "compare", value: SNOW_SPENT, is: "atLeast", to: 1 }),
  ],
  namedCost: [vocabulary(NAMED_COSTS)],
  whichKicker: [
    phrase("{mana} kicker", undefined, {
      read: (mana) => `kicker ${mana}`,
      write: (name) => (String(name).startsWith("kicker {") ? [String(name).slice("kicker ".length)] : []),
    }),
  ],
  castZone: table({
    "your hand": "hand",
    "(a|your) graveyard": "graveyard",
    exile: "exile",
    "your library": "library",
  }),
  manaType: [vocabulary(MANA_TYPES)],
  simpleQuantity: [
    phrase("the power of the creature you chose or the card you revealed", {
      kind: "stat",
      stat: "power",
      of: {
        kind: "union",
        of: [
          { kind: "result", of: "choose" },
          { kind: "result", of: "reveal" },
        ],
      },
    }),
    phrase("the amount of [{type:manaType}] mana spent to cast {on:object}", { kind: "manaSpent" }),
    phrase("the amount of {S} spent to cast ~", SNOW_SPENT),
  ],
  tally: [
    phrase("{of.filter:placed+} as you (cast ~|activate this ability)", { kind: "asAnnounced", of: { kind: "count" } }),
    synonym("{of.filter:permanent+} you controlled as you cast ~", {
      kind: "asAnnounced",
      of: { kind: "count", filter: { controller: "you" } },
    }),
    phrase("mana from a @one {from:permanent+} [that was] spent to cast {on:object}", { kind: "manaSpent" }),
    phrase("colors/color of mana spent to cast {on:object}", { kind: "manaSpent", distinct: true }),
  ],
};
