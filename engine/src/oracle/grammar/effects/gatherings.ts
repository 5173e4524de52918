import { BASIC_LAND_TYPES, type Selector } from "../../../card/index.ts";
import { reference, SAME_SUBJECT, THAT_PLAYER } from "../../link/surface.ts";
import { kindOf, MISMATCH, merge, type Tree } from "../../syntax/tree.ts";
import { PERMANENT_TYPES } from "../common.ts";
import { list, phrase, type Rules, synonym, wording } from "../rules.ts";

function inOnePlace({ members, filter, anyOrAll }: { members: Tree[]; filter: Tree; anyOrAll?: true }) {
  const optional = anyOrAll && { upTo: true, count: 1 };
  const of = members.map((member) => merge(member, { filter, ...(member.kind === "choose" && optional) }));
  return of.includes(MISMATCH) ? undefined : ({ kind: "union", of } as Selector);
}

const PERMANENT_KINDS = PERMANENT_TYPES.map((type) => ({ types: [type] }));

function keepOneOfEach({ who, kinds, pool }: { who: unknown; kinds: Tree[]; pool: Tree }) {
  const theirs = { ...pool, controller: THAT_PLAYER };
  const of = kinds.map((kind) => ({ kind: "choose", filter: { ...theirs, ...kind } }));
  const rest = { kind: "all", filter: { ...theirs, except: { kind: "result", of: "choose" } } };
  return [
    { kind: "choose", who, what: { kind: "union", of } },
    { kind: "sacrifice", who: SAME_SUBJECT, what: rest },
  ];
}

/** Ways to name the cards and players of an instruction together, or again. */
export const gatherings: Rules = {
  things: [
    synonym("{members:unplacedList} {filter:place}", undefined, { read: inOnePlace }),
    synonym("{members:unplacedOptions} {filter:place} <anyOrAll>", undefined, { read: inOnePlace }),
  ],
  unplacedList: [list("unplaced", "and", { min: 2 })],
  unplacedOptions: [list("unplaced", "and-or", { min: 2 })],
  unplaced: [
    synonym("[up to one<upTo><count=1>] target {id:position} @one {filter:card+}", { kind: "target" }),
    synonym("{cardChoice}"),
  ],
  objects: [synonym("those cards from (your|their) graveyard", reference("objects", { noun: "card" }))],
  place: [synonym("(from|in) {controller:whose} {zone.0:pileName} (or|and<bothZones>) {zone.1:pileName}")],
  quality: [phrase("colorless", { colorCount: "colorless" })],
  choice: [
    phrase("(one|{count:cardinal}) of {filter.among:objects} {filter.zone:theirZone} at random", {
      kind: "choose",
      random: true,
    }),
    wording("(one|{count:cardinal}) of {filter.among:objects} at random", { kind: "choose", random: true }),
    synonym("any number of {filter.among:pronouns} {filter.zone:theirZone}", { kind: "choose", upTo: true }),
    synonym(
      "(one|{count:cardinal}) of {filter.among:pronouns} {filter.zone:theirZone} (chosen at random<random>|of their choice)",
      { kind: "choose" },
    ),
  ],
  pronouns: [synonym("{objects}", undefined, { only: (what) => kindOf(what) === "reference" })],
  manner: [phrase("of (a opponent's<by=opponents>|your<by=you>) choice")],
  /** The subject of an instruction, beyond what `player` and `players` give. */
  agent: [synonym("a opponent", "opponents"), synonym("each of those players", SAME_SUBJECT)],
  agents: [synonym("those players [each]", SAME_SUBJECT)],
  sentence: [
    synonym(
      "{who:player} chooses {kinds:keptKinds} from among [the] {pool:permanent} they control (, then|and) sacrifices the rest",
      undefined,
      { read: keepOneOfEach },
    ),
    synonym(
      "{who:player} chooses from [among] the {pool:permanent} they control {kinds:keptKinds} (, then|and) sacrifices the rest",
      undefined,
      { read: keepOneOfEach },
    ),
    synonym(
      "{who:player} chooses a permanent they control of each permanent type and sacrifices the rest",
      { kinds: PERMANENT_KINDS, pool: {} } as never,
      { read: keepOneOfEach },
    ),
  ],
  keptKinds: [
    list("aPermanent", "and", { min: 2 }),
    synonym(
      "a land of each basic land type",
      BASIC_LAND_TYPES.map((type) => ({ subtypes: [type] })),
    ),
  ],
  compound: [
    synonym("{0.who:player} @one {0:action+} and gains control of {1.what:object}", [
      {},
      { kind: "modify", modifications: [{ kind: "control", to: SAME_SUBJECT }] },
    ] as never),
  ],
  plainInstruction: [
    synonym("{who:agent!} {action}"),
    synonym(
      "(a opponent<modifications.0.to=opponents> gains|have {modifications.0.to:player} gain) control of {what:things} [{duration:duration}]",
      {
        kind: "modify",
        modifications: [{ kind: "control" }],
      },
    ),
    synonym("those players sacrifice those permanents", {
      kind: "sacrifice",
      who: "players",
      what: reference("objects", { noun: "permanent" }),
    }),
  ],
};
