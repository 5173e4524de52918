import type { EventPattern, EventType, Filter } from "../../../card/index.ts";
import { pick } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym } from "../rules.ts";

const cant = (on: EventType, more?: Partial<EventPattern>) => ({ kind: "cant", event: { on, ...more } }) as const;
const ALL = { kind: "all" } as const;
const SPELLS = { kind: "all", filter: { zone: "stack" } } as const;
const NO_ACTIVATING = { kind: "rule", rule: "cantActivate" } as const;
const SKIPS_EXTRA_TURNS = { kind: "rule", rule: "skipsExtraTurns" } as const;
const CANT_CAST = { kind: "cantCast" } as const;
const OF_PLAYERS = { kind: "static", affects: "players" } as const;
const BUT_MANA = "unless they're mana abilities";
const NAMED = { kind: "all", filter: { chosen: "name" } } as const;
const TARGET = "can't be the (targets/target|target)";

const BY_OPPONENTS = { while: { kind: "causedBy", who: "opponents" } } as const;
const BY_THEM = "spells and abilities your opponents control can't cause";

const fromEach = (on: EventType) => ({
  read: ({ zones, filter }: { zones: EventPattern["from"][]; filter: Filter }) =>
    zones.map((from) => cant(on, { subject: { kind: "all", filter }, from })),
});

/** What players can't do, and what can't happen to objects. */
export const forbidding: Rules = {
  modifier: [
    phrase(`${TARGET} of {event:targeting}`, cant("target")),
    phrase("can't become untapped", cant("untap")),
    phrase("can't transform", cant("transform")),
    phrase("can't be sacrificed", cant("sacrifice")),
    phrase("can't be turned face up", cant("turnFaceUp")),
    phrase("can't have their/its nonmana abilities activated", cant("activate")),
    synonym("(its|their) activated abilities can't be activated", NO_ACTIVATING),
    synonym(`(its|their) activated abilities can't be activated ${BUT_MANA}`, cant("activate")),
  ],
  targeting: [
    phrase("spells or abilities [{whoseSpells}]"),
    phrase("spells [{whoseSpells}]", { from: "stack" }),
    phrase("{other.filter:sorted} spells [{whoseSpells}]", { from: "stack", other: ALL }),
    phrase("spells or abilities from {other.filter:sorted} sources [{whoseSpells}]", { other: ALL }),
    synonym(
      "{other.filter:sorted} spells [{whoseSpells}] or abilities from {other.filter:sorted} sources [{whoseSpells}]",
      { other: ALL },
    ),
  ],
  whoseSpells: [phrase("your opponents control", { player: "opponents" })],

  playerModifier: [
    phrase(
      "can't cast more than (one<after=1> @one|{after:cardinal}) {event.subject.filter:spell+} each turn",
      cant("cast", { subject: SPELLS }),
    ),
    phrase(
      "can't cast {event.subject.filter:spell} from ({event.from:zones}|anywhere other than their (hands|hand)<event.notFrom=hand>)",
      { kind: "cant", event: { on: "cast", subject: ALL } },
    ),
    phrase("can't draw (cards|more than one card each turn<after=1>)", cant("draw")),
    phrase("can't play lands [from {event.from:zones}]", cant("play")),
    phrase("can't search libraries", cant("search")),
    phrase("can't cycle cards", cant("cycle")),
    phrase("skip(s) extra turns", SKIPS_EXTRA_TURNS),
    phrase("don't/doesn't lose the game for having 0 or less life", { kind: "rule", rule: "survivesWithoutLife" }),
    synonym("can't play land cards from {event.from:zones}", cant("play")),
    synonym("can't cast additional spells", { ...CANT_CAST, filter: {} }),
    phrase("can't activate abilities that aren't mana abilities", cant("activate")),
    phrase("can't activate nonmana abilities of {event.subject.filter:source}", {
      kind: "cant",
      event: { on: "activate", subject: ALL },
    }),
    phrase("can't put {event.subject.filter:card} from {event.from:zones} onto the battlefield", {
      kind: "cant",
      event: { on: "enter", subject: ALL },
    }),
    phrase(
      "can't untap more than (one<amount=1> @one|{amount:cardinal}) {filter:permanent+} during (their|your) untap (steps|step)",
      { kind: "untapLimit" },
    ),
    phrase("have/has a maximum hand size (equal to {set:quantity}|changed by {add:signed})", { kind: "handSize" }),
    phrase("can't be reduced below {amount:digits} life by damage", { kind: "lifeFloor" }),
  ],
  playerChanges: [
    synonym("can't cast {filter:spell} from {zones:bothZones}", undefined, fromEach("cast")),
    synonym("can't draw cards or gain life", [cant("draw"), { kind: "rule", rule: "cantGainLife" }]),
    synonym("can't cast {0.filter:spell} or activate abilities that aren't mana abilities", [
      CANT_CAST,
      cant("activate"),
    ]),
    synonym("can't play lands or cast {1.filter:spell}", [cant("play"), CANT_CAST]),
    synonym(
      "can't play lands or cast spells from (your hand<0.event.from=hand><1.event.from=hand>|their graveyards<0.event.from=graveyard><1.event.from=graveyard>)",
      [cant("play"), cant("cast", { subject: { kind: "all", filter: {} } })],
    ),
  ],
  zones: [
    phrase("hands", "hand"),
    phrase("graveyards", "graveyard"),
    phrase("libraries", "library"),
    phrase("exile", "exile"),
  ],
  bothZones: [synonym("{0:zones} [(and|or) {1:zones}]")],

  static: [
    synonym("spells and abilities can't be countered", {
      kind: "static",
      affects: { kind: "all", filter: { zone: "stack", anyOf: [{ not: { ability: "any" } }, { ability: "any" }] } },
      modifications: [{ kind: "rule", rule: "cantBeCountered" }],
    }),
    synonym("counters can't be put on {affects:subjects}", { kind: "static", modifications: [{ kind: "noCounters" }] }),
    synonym("{modifications.0.filter:spell} can't be cast", { ...OF_PLAYERS, modifications: [CANT_CAST] }),
    synonym("{filter:card} in {zones:bothZones} can't enter the battlefield", undefined, {
      read: (fields: never) => ({ ...OF_PLAYERS, modifications: fromEach("enter").read(fields) }),
    }),
    synonym("{affects.filter:card} in graveyards {modifications.0:modifier}", {
      kind: "static",
      affects: { kind: "all", filter: { zone: "graveyard" } },
      modifications: [cant("target")],
    }),
    synonym("{affects:abilityOwners} can't be activated", { kind: "static", modifications: [NO_ACTIVATING] }),
    synonym(`{affects:abilityOwners} can't be activated ${BUT_MANA}`, {
      kind: "static",
      modifications: [cant("activate")],
    }),
    synonym(`activated abilities of sources with the chosen name can't be activated ${BUT_MANA}`, {
      ...OF_PLAYERS,
      modifications: [cant("activate", { subject: NAMED })],
    }),
    phrase(`${BY_THEM} their controller to search their library`, {
      kind: "static",
      affects: "opponents",
      modifications: [cant("search", { other: "opponents", ...BY_OPPONENTS })],
    }),
    phrase(`${BY_THEM} you to sacrifice permanents`, {
      kind: "static",
      affects: "you",
      modifications: [cant("sacrifice", BY_OPPONENTS)],
    }),
    phrase(`${BY_THEM} you to discard cards or sacrifice permanents`, {
      kind: "static",
      affects: "you",
      modifications: [cant("discard", BY_OPPONENTS), cant("sacrifice", BY_OPPONENTS)],
    }),
    synonym(
      "each player who has cast a @one {modifications.0.event.subject.filter:spell+} this turn can't cast additional {modifications.0.event.subject.filter:spell}",
      { ...OF_PLAYERS, modifications: [{ ...cant("cast", { subject: SPELLS }), after: 1 }] },
    ),
    synonym("if {affects:somePlayer} would begin a extra turn, that player skips that turn instead", {
      kind: "static",
      modifications: [SKIPS_EXTRA_TURNS],
    }),
    synonym("{affects:handOwner} maximum hand size is {modifications.0:handSize}", { kind: "static" }),
    synonym("your life total can't change", {
      kind: "static",
      affects: "you",
      modifications: [{ kind: "rule", rule: "lifeCantChange" }],
    }),
    synonym("{lifeFloor}", { kind: "static", affects: "you" }),
  ],
  staticList: [
    synonym("your opponents can't cast spells or activate abilities of {1.affects.filter:permanent}", [
      { kind: "static", affects: "opponents", modifications: [{ ...CANT_CAST, filter: {} }] },
      { kind: "static", affects: { kind: "all", filter: { controller: "opponents" } }, modifications: [NO_ACTIVATING] },
    ]),
  ],
  plainInstruction: [
    phrase("{what:opponent} @one {modifications:playerChanges+} during (that player's|their) next turn", {
      kind: "modify",
      duration: "opponentsNextTurn",
    }),
    synonym("{what:abilityOwners} can't be activated [{duration:duration}]", {
      kind: "modify",
      modifications: [NO_ACTIVATING],
    }),
    synonym("{lifeFloor}", { kind: "modify", what: "you" }),
  ],
  abilityOwners: [synonym("activated abilities of ({subjects}|{object})"), synonym("{its} activated abilities")],
  opponent: [
    phrase("{player}", undefined, { only: (who) => who === "opponents" || pick(who, ["players"]) === "opponents" }),
  ],
  handOwner: [synonym("{whose}")],
  handSize: [
    synonym("({set:cardinal}|equal to {set:quantity}|increased by {add:cardinal})", { kind: "handSize" }),
    synonym("reduced by {cardinal}", undefined, { read: (less: number) => ({ kind: "handSize", add: -less }) }),
  ],
  lifeFloor: [
    synonym(
      "damage that would reduce your life total to less than {modifications.0.amount:digits} reduces it to {modifications.0.amount:digits} instead",
      { modifications: [{ kind: "lifeFloor" }] },
    ),
  ],
};
