import type { Effect, Filter } from "../../../card/index.ts";
import { SAME_SUBJECT, THEIR_ZONE } from "../../link/surface.ts";
import type { Sketch } from "../../syntax/phrase.ts";
import type { Rules } from "../rules.ts";
import { phrase, synonym, table, vocabulary, wording } from "../rules.ts";

const MAY_PLAY = { kind: "modify", modifications: [{ kind: "mayPlay" }] } as const;
export const SPELLS = { kind: "mayPlay", spellsOnly: true };
export const YOUR_SPELLS = { kind: "all", filter: { zone: "stack", controller: "you" } };
const COPY_CAST: Sketch<Effect> = { kind: "may", effects: [{ kind: "cast", copy: true }] };
/** In a cost, "self" is the spell that it is paid for. */
const LIFE_FOR_MANA_VALUE = { kind: "payLife", amount: { kind: "stat", stat: "manaValue", of: "self" } };
export const FLASH = [{ kind: "asThoughFlash" }];

const THOSE_SPELLS = "(it|that spell|them|those spells|spells this way)";
const EXILED_INSTEAD =
  "if (that spell|a spell cast this way|that card|it) would be put into (a|your|its owner's) graveyard [this turn], exile it instead";

/** What may follow "you may cast it", with the constants under `path`. */
export const terms = (path: string) =>
  `[without paying (its|their|that card's) mana (cost|costs)<${path}free>|by {${path}cost:paying} (rather than paying (its|their) mana (cost|costs)<${path}free>|in addition to paying (its|their) other costs)]`;

export const afterwards = (path: string) =>
  `[. (a spell|each spell) cast this way costs {${path}cost.mana:mana} more to cast] [. if you cast a spell this way, {${path}cost:lifeInstead} rather than (pay|paying) its mana cost<${path}free>] [(, and|and|.) {${path}anyMana:anyMana}] [. ${EXILED_INSTEAD}<${path}exileAfter>]`;

export const PLAY_OR_CAST = "(play|cast<modifications.0.spellsOnly>)";
const IN_EXILE = "for as long as (it remains|they remain|that card remains|those cards remain) exiled";

const withLook = (permission: { what: unknown }) => [
  { kind: "look", what: permission.what },
  { ...permission, what: SAME_SUBJECT },
];

/** Playing cards from other zones, for other costs, and at other times. */
export const permissions: Rules = {
  instruction: [
    phrase(`copy {effects.0.what:object} (.|, and|and) you may cast the copy ${terms("effects.0.")}`, COPY_CAST),
    synonym(
      `you may copy {effects.0.what:object} . if you do, you may cast the copy ${terms("effects.0.")}`,
      COPY_CAST,
    ),
    phrase(`{who:player} may cast {effects.0.what:object} ${terms("effects.0.")}`, {
      kind: "may",
      effects: [{ kind: "cast" }],
    }),
    phrase(`{permission} ${IN_EXILE} ${afterwards("modifications.0.")}`),
    synonym(`${IN_EXILE}, {permission} ${afterwards("modifications.0.")}`),
    phrase(`{duration:duration}, {permission} ${afterwards("modifications.0.")}`),
    synonym(`{permission} {duration:duration} ${terms("modifications.0.")} ${afterwards("modifications.0.")}`),
    phrase(
      `you may (cast|play<effects.0.orPlay>) {effects.0.what:castable} ${terms("effects.0.")} ${afterwards("effects.0.")}`,
      {
        kind: "may",
        effects: [{ kind: "cast" }],
      },
    ),
    phrase(
      "{what:object} gains flashback {duration:duration}. the flashback cost is equal to (its|that card's) mana cost",
      {
        kind: "modify",
        modifications: [{ ...SPELLS, as: "flashback" }],
      } as never,
    ),
    phrase("you may cast {what.filter:spellKinds} this turn as though they had flash", {
      kind: "modify",
      what: YOUR_SPELLS,
      modifications: FLASH,
      duration: "endOfTurn",
    } as never),
    phrase("{duration:duration}, you may cast {what.filter:spellKinds} as though they had flash", {
      kind: "modify",
      what: YOUR_SPELLS,
      modifications: FLASH,
    } as never),
  ],
  lifeInstead: [phrase("pay life equal to (its|that spell's) mana value", { actions: [LIFE_FOR_MANA_VALUE] })],
  payingAction: [phrase("paying life equal to (its|the spell's) mana value", LIFE_FOR_MANA_VALUE)],
  copied: [phrase(`cast the copy ${terms("")}`, { kind: "cast", copy: true })],
  compound: [
    phrase("airbend {0.what:things}", [
      { kind: "exile" },
      {
        kind: "modify",
        what: { kind: "result", of: "exile" },
        modifications: [{ ...SPELLS, byOwner: true, free: true, cost: { mana: "{2}" } }],
      },
    ] as never),
    synonym("exile {0.what:thing} (and|.|, then) copy (it|that card) (.|and) you may {1.effects.0:copied}", [
      { kind: "exile" },
      { kind: "may", effects: [{ what: { kind: "result", of: "exile" } }] },
    ]),
    synonym(
      `you may look at and ${PLAY_OR_CAST} {what:playable} (${IN_EXILE}|{duration:duration}) ${afterwards("modifications.0.")}`,
      MAY_PLAY as never,
      { read: withLook },
    ),
  ],
  permission: [
    phrase(
      `(you|{modifications.0.who:player}|each one's owner<modifications.0.byOwner>) may ${PLAY_OR_CAST} ({what:playable}|one of {what:objects}<modifications.0.once>) ${terms("modifications.0.")}`,
      MAY_PLAY,
    ),
    phrase(`you may ${PLAY_OR_CAST} a @one {what.filter:castableCards+} ${terms("modifications.0.")}`, {
      kind: "modify",
      what: { kind: "all" },
      modifications: [{ kind: "mayPlay", once: true }],
    }),
  ],
  anyMana: [
    phrase(`(you|they) may spend mana as though it were mana of any {anyManaSort} to cast ${THOSE_SPELLS}`),
    synonym(`[if you cast a spell this way,] mana of any {anyManaSort} can be spent to cast ${THOSE_SPELLS}`),
    synonym("if you cast a spell this way, you may spend mana as though it were mana of any {anyManaSort} to cast it"),
  ],
  playerModifier: [phrase("can cast spells only any time they could cast a sorcery", { kind: "sorceryTimingOnly" })],
  usableFromGraveyard: [vocabulary(["blitz", "bestow", "warp"])],
  anyManaSort: table({ color: "color", type: "type" }),
  castable: [
    phrase("{thing}"),
    phrase("{chosenCount!} {filter:castableCards+}", { kind: "choose" }),
    synonym("@many {filter:castableCards+}", { kind: "choose", upTo: true }),
  ],
  castableCards: [
    wording("{sorted} spells/spell from your {zone:pileName}", { controller: "you" }),
    phrase("{sorted} spells/spell [{qualifiers}] from {playableFrom}"),
    synonym("{sorted} (spells/spell|cards/card) from {playableFrom} {qualifiers}"),
    synonym("{sorted} cards/card [{qualifiers}] from {playableFrom}"),
  ],
  playable: [
    phrase("{playableClass}"),
    phrase("{object}"),
    phrase("{objects}"),
    synonym("cards exiled this way", { kind: "result", of: "exile" }),
  ],
  playableClass: [phrase("{filter:playableCards}", { kind: "all" })],
  playableCards: [
    phrase("{sorted} (cards|spells) [{qualifiers}] from {playableFrom}", undefined, {
      printIf: (filter: Filter) => !filter.controller,
    }),
    wording("{sorted} cards from {playableFrom} [{qualifiers}]"),
    synonym("{sorted} (cards|spells) from {playableFrom} {qualifiers}"),
    synonym("lands from {playableFrom}", { types: ["land"] }),
    synonym("lands and cast spells from {playableFrom}"),
    synonym(
      "lands and cast {anyOf.1:sorted} spells from {playableFrom}",
      { anyOf: [{ types: ["land"] }] },
      { only: (filter: Filter) => Object.keys(filter.anyOf?.[1] ?? {}).length > 0 },
    ),
    synonym("{subtypes:subtypeNouns} from {playableFrom}"),
    synonym("{sorted} cards exiled with ~", { among: "linked", zone: "exile" }),
  ],
  playableFrom: [
    phrase("among [the] cards exiled with ~", { among: "linked", zone: "exile" }),
    phrase("among {among:objects} {zone:theirZone}"),
    synonym("among [the] cards revealed this way", { among: { kind: "result", of: "reveal" }, zone: THEIR_ZONE }),
    synonym("among [the] cards exiled this way", { among: { kind: "result", of: "exile" }, zone: "exile" }),
    phrase("{pile}"),
    phrase("exile", { zone: "exile" }),
  ],
};
