import { CARD_TYPES, type Effect, type Filter, type Selector } from "../../../card/index.ts";
import { all, DID, resultOf } from "../../../keywords/parts.ts";
import { SAME_SUBJECT, THAT_PLAYER } from "../../link/surface.ts";
import { pick, type Tree } from "../../syntax/tree.ts";
import { FLASH, YOUR_SPELLS } from "../effects/permissions.ts";
import { doubled } from "../effects/stats.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const oneOfEachValue = ({ filter, values, ...move }: { filter: Filter; values: number[] }) => [
  {
    kind: "move",
    what: {
      kind: "union",
      of: values.map((value) => ({
        kind: "choose",
        filter: { ...filter, manaValue: { is: "exactly", value }, zone: "graveyard", controller: "you" },
      })),
    },
    ...move,
  },
];

function destroysGreatest(filter: Filter) {
  const theirs: Filter = { ...filter, controller: "opponents" };
  const power = { is: "atLeast", value: { kind: "stat", stat: "power", of: all(theirs), take: "greatest" } };
  return [{ kind: "destroy", what: { kind: "choose", filter: { ...theirs, power } } }];
}

/** The opponent is the only player whose graveyard the card can have come from. */
const exilesNamesakes = ({ zones, sought, actions }: { zones: Tree; sought: Tree; actions: Effect[] }) => [
  { kind: "exile", what: { kind: "choose", filter: { zone: "graveyard", controller: "opponents" } } },
  {
    kind: "if",
    condition: DID,
    effects: [
      {
        kind: "search",
        ...zones,
        what: {
          kind: "choose",
          ...sought,
          filter: { owner: "opponents", zone: "library", shares: { aspect: "name", with: resultOf("exile") } },
        },
      },
      { kind: "exile", what: resultOf("search") },
      ...actions.map((action) => ({ who: "opponents", ...action })),
    ],
  },
];

const ONE_OF_EACH_TYPE: Selector = {
  kind: "union",
  of: CARD_TYPES.map((type) => ({
    kind: "choose",
    count: 1,
    upTo: true,
    filter: { types: [type], zone: "library", among: resultOf("reveal") },
  })),
};

const flashAndMore = ({ duration, filter, replacement }: Tree) => [
  {
    kind: "modify",
    what: all({ ...(filter as Filter), ...YOUR_SPELLS.filter } as Filter),
    modifications: FLASH,
    duration,
  },
  { kind: "replace", replacement, duration },
];

const exilesFromEither = ({ filter, other = filter }: { filter: Filter; other?: Filter }) => [
  {
    kind: "oneOf",
    options: [
      { ...filter, zone: "hand" },
      { ...other, zone: "graveyard" },
    ].map((one) => [{ kind: "exile", what: { kind: "choose", filter: { ...one, controller: THAT_PLAYER } } }]),
  },
];

const repeatsFor = ({ effects, kinds }: { effects: Effect[]; kinds: Filter[] }) =>
  effects[0]?.kind === "sacrifice" && effects.length === 2
    ? [
        ...effects,
        ...kinds.flatMap((filter) => [
          { kind: "sacrifice", who: THAT_PLAYER, what: { kind: "choose", filter } },
          effects[1],
        ]),
      ]
    : undefined;

const doublesAndGains = ({ duration, what, abilities }: Tree) => [
  doubled({ what, duration }),
  { kind: "modify", what: SAME_SUBJECT, modifications: [{ kind: "gain", abilities }], duration },
];

/** Runs of clauses whose parts lean on each other in ways that pronouns alone do not settle. */
export const passages: Rules = {
  sentence: [
    synonym(
      "choose a @one {filter:card+} with mana value {values.0:digits} in your graveyard, then do the same for @many {filter:card} with mana value {values.1:digits} and {values.2:digits}. return those cards {destination}",
      undefined,
      { read: oneOfEachValue },
    ),
    synonym(
      "for each opponent, choose a @one {permanent} with the greatest power among @many {permanent} that player controls. destroy those creatures",
      undefined,
      { read: destroysGreatest },
    ),
    synonym(
      "{duration:duration}, you may cast {filter:spellKinds} as though they had flash, and {replacement:entering}",
      undefined,
      {
        read: flashAndMore,
      },
    ),
    phrase(
      "at the beginning of the next {0.event.step:stepName}, {0.effects.0:action}. if it entered under your control, {0.effects.1.effects:body}",
      [
        {
          kind: "delay",
          event: { on: "step" },
          effects: [
            undefined,
            { kind: "if", condition: { kind: "is", what: resultOf("move"), filter: { owner: "you" } } },
          ],
        },
      ] as never,
      { only: (effects) => pick(effects, ["0", "effects", "0", "toOwner"]) },
    ),
    synonym(
      "you choose a @one {filter:card+} from (it or a {other:card+} from their graveyard|that player's graveyard or hand) (. exile that card|and exile it)",
      undefined,
      { read: exilesFromEither },
    ),
    synonym("{effects:body}. then repeat this process for {kinds:keptKinds}", undefined, { read: repeatsFor }),
    synonym("{duration:duration}, double {what:its} power and it gains {abilities:keywordList}", undefined, {
      read: doublesAndGains,
    }),
    synonym("you choose {0.what.of.0:choice}, then choose {0.what.of.1:choice}. exile the chosen cards", [
      { kind: "exile", what: { kind: "union" } },
    ]),
  ],
  plainInstruction: [
    phrase("for each card type, you may put a card of that type from among the revealed cards into your hand", {
      kind: "move",
      what: ONE_OF_EACH_TYPE,
      to: "hand",
    }),
  ],
  body: [
    synonym(
      "exile a card from a opponent's graveyard. then search its owner's {zones:searched} for {sought:several} cards with that name and exile them. that player @one {actions:actionSeries+}",
      undefined,
      { read: exilesNamesakes },
    ),
    synonym(
      "when you (next cast a|cast your next) creature spell this turn, that creature enters [the battlefield] {0.effects.0.replacement.change:enteringCounters}",
      [
        {
          kind: "delay",
          thisTurn: true,
          nextOnly: true,
          event: { on: "cast", player: "you", subject: all({ types: ["creature"], zone: "stack" }) },
          effects: [
            {
              kind: "replace",
              duration: "endOfTurn",
              replacement: { event: { on: "enter", subject: "eventSubject" } },
            },
          ],
        },
      ],
    ),
  ],
};
