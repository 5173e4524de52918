import type { Ability, Condition, Effect, Filter, Of, Quantity } from "../../../card/index.ts";
import { IT, SAME_SUBJECT } from "../../link/surface.ts";
import { kindOf, pick, same, says, type Tree } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

/** Its fields are in the order of the text, which linking follows. */
const instead = (usual: unknown, condition: Condition, variant: unknown) => [
  { kind: "if", otherwise: [usual], condition, effects: [variant], instead: true },
];

const CHOSEN = { kind: "result", of: "choose" };

interface Varied<Usual extends Effect> {
  usual: Usual;
  condition: Condition;
}

const doubledIf = ({ usual, condition }: Varied<Of<Effect, "damage">>) =>
  says(usual.amount, "reference") || says(usual.amount, "target")
    ? undefined
    : instead(usual, condition, { kind: "damage", amount: { kind: "product", of: [2, usual.amount] } });

const moreManaIf = ({ usual, condition, times }: Varied<Of<Effect, "addMana">> & { times: Quantity }) =>
  instead(usual, condition, { ...usual, times });

/** The condition is tested before the card moves, so it may not speak of the card. */
function enhancedIf({ usual, condition, change }: Varied<Of<Effect, "move">> & { change: Tree }) {
  const { kind: _, ...withCounters } = change;
  return kindOf(usual.what) !== "target" || usual.withCounters || says(condition, "reference")
    ? undefined
    : instead(usual, condition, { ...usual, what: IT, withCounters });
}

/** The card is chosen first, so that the condition can look at it before it enters. */
function putEnhancedIf({ what, filter, change }: Record<"what" | "filter" | "change", Tree>) {
  const { kind: _, ...withCounters } = change;
  const move = { kind: "move", what: CHOSEN, to: "battlefield" };
  return [
    { kind: "choose", what: { ...what, count: 1, upTo: true } },
    {
      kind: "if",
      condition: { kind: "is", what: CHOSEN, filter },
      effects: [{ ...move, withCounters }],
      otherwise: [move],
    },
  ];
}

interface KeywordIf {
  keyword: Ability;
  filter: Filter;
}

const gain = (keyword: Ability) => [{ kind: "gain", abilities: [keyword] }];

const gainsEachIf = ({ what, pump, duration, cases }: Tree & { cases: KeywordIf[] }) => [
  { kind: "modify", what, modifications: [pump], duration },
  ...cases.map(({ keyword, filter }) => ({
    kind: "if",
    condition: { kind: "is", what: IT, filter },
    effects: [{ kind: "modify", what: SAME_SUBJECT, modifications: gain(keyword), duration }],
  })),
];

const hasEachIf = ({ members, cases }: { members: Filter; cases: KeywordIf[] }) =>
  cases.some(({ filter }) => Object.keys(filter).some((axis) => axis in members))
    ? undefined
    : cases.map(({ keyword, filter }) => ({
        kind: "static",
        affects: { kind: "all", filter: { ...members, ...filter } },
        modifications: gain(keyword),
      }));

/** Where an ability is one instruction, "instead" can only take the place of all of it. */
const isWholeReplaced = ([{ effects, otherwise = [] }]: [Of<Effect, "if">]) =>
  effects.length === 1 &&
  otherwise.length === 1 &&
  !says(effects, "may") &&
  !says(effects, "target") &&
  !says(effects, "modify");

const exilesMoreIf = ({ usual, more, condition }: { usual: number; more: number; condition: Condition }) => [
  { kind: "exile", what: { kind: "top", of: "you", count: { kind: "either", condition, yes: more, no: usual } } },
];

/** Instructions and abilities that differ with a condition. */
export const variants: Rules = {
  sentence: [
    synonym(
      "you may put a @one {what.filter:placed+} onto the battlefield. if that card has mana value {filter.manaValue:bound}, it enters [the battlefield] {change:enteringCounters}",
      { what: { kind: "choose" } } as never,
      { read: putEnhancedIf },
    ),
    synonym(
      "~ deals {usual:damage}. if {condition:conditions}, ~ deals double that damage instead",
      { usual: { kind: "damage" } } as never,
      {
        read: doubledIf,
      },
    ),
    synonym(
      "add one mana {usual.options:manaKind}. if {condition:conditions}, add {times:number} mana of that type instead",
      { usual: { kind: "addMana" } } as never,
      { read: moreManaIf },
    ),
    synonym(
      "{usual:action}. if {condition:conditions}, that creature enters [the battlefield] {change:enteringCounters}",
      { usual: { kind: "move", to: "battlefield" } } as never,
      { read: enhancedIf },
    ),
    synonym("{0.otherwise:body}. if {0.condition:conditions}, instead only {0.effects:body}", [
      { kind: "if", instead: true },
    ] as never),
    synonym("{duration:duration}, {what:object} @one {pump:pump+}, {cases:gainsIfList}", undefined, {
      read: gainsEachIf,
    }),
    synonym(
      "{0.effects.0:action} if {0.condition:conditions}, then {1.effects.0:action} if {1.condition:conditions}. you may choose new targets for the copies",
      [
        { kind: "if", effects: [{ kind: "copySpell", newTargets: true }] },
        { kind: "if", effects: [{ kind: "copySpell", newTargets: true }] },
      ],
    ),
    phrase(
      "exile the top {usual:cardinal} cards of your library. if {condition:conditions}, exile the top {more:cardinal} cards instead",
      undefined,
      {
        read: exilesMoreIf,
        write(effects: Effect[]) {
          const { condition, yes: more, no: usual } = (pick(effects, ["0", "what", "count"]) ?? {}) as Tree;
          const words = { condition, more, usual };
          return condition && same(exilesMoreIf(words as never), effects) ? [words] : [];
        },
      },
    ),
  ],
  keywordIf: [synonym("[gains] {keyword:keyword} if it's {filter:description}")],
  gainsIfList: [list("keywordIf", "and", { min: 2 })],
  line: [synonym("each {members:eachNoun} has {cases:gainsIfList}", undefined, { read: hasEachIf })],
  ability: [
    synonym(
      "{events:trigger}, {effects.0.otherwise:body}. if the creature had power {effects.0.condition.filter.power:bound}, {effects.0.effects:body} instead",
      {
        kind: "triggered",
        effects: [{ kind: "if", instead: true, condition: { kind: "is", what: "eventSubject" } }],
      } as never,
      { only: ({ events }: Of<Ability, "triggered">) => events.every(({ from }) => from === "battlefield") },
    ),
  ],
  effects: [
    synonym("{0.otherwise:clause}. if {0.condition:conditions}, {0.effects:clause} instead", [{ kind: "if" }], {
      only: isWholeReplaced,
    }),
  ],
};
