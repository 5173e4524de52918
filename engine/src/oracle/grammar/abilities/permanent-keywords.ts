import type { Ability } from "../../../card/ability.ts";
import type { Effect } from "../../../card/effect.ts";
import type { EventPattern } from "../../../card/event.ts";
import type { Filter } from "../../../card/filter.ts";
import { NUMBERED_KEYWORDS, PLAIN_KEYWORDS } from "../../../card/keywords/permanents.ts";
import { COLORS } from "../../../card/vocabulary.ts";
import { all, DIES, ENTERS, may } from "../../../keywords/parts.ts";
import { keyword } from "../common.ts";
import type { Rules } from "../rules.ts";
import { list, phrase, synonym, vocabulary } from "../rules.ts";

const CHAPTERS = ["I", "II", "III", "IV", "V", "VI"];
const CHAPTER = { on: "chapter", subject: "self" } as const;

const HAUNTED_DIES = { ...DIES, subject: "haunted" } as const;

/** Each age counter may be paid for in either colour, as a hybrid symbol is. */
function eitherColor(symbols: string[]): Ability | undefined {
  const [, first, second] = /^\{([WUBRG])\},\{([WUBRG])\}$/.exec(String(symbols)) ?? [];
  return first ? { kind: "keyword", keyword: "cumulative upkeep", cost: { mana: `{${first}/${second}}` } } : undefined;
}

const BEGINS_IN_PLAY = may({ kind: "move", what: "self", to: "battlefield" });

export const permanentKeywords: Rules = {
  keyword: [
    ...PLAIN_KEYWORDS.map((name) => keyword(name === "can be your commander" ? `~ ${name}` : name, name)),
    synonym("totem armor", { kind: "keyword", keyword: "umbra armor" }),
    synonym("partner — (friends forever|survivors|character select|father & son)", {
      kind: "keyword",
      keyword: "partner",
    }),
    keyword("{keyword:numberedKeyword} {amount:numeral}"),
    keyword("toxic {amount:digits}", "toxic"),
    keyword("More Than Meets the Eye {cost.mana:mana}", "More Than Meets the Eye"),
    keyword("devour [{filter:noun}] {amount:numeral}", "devour"),
    keyword("champion a {filter:noun}", "champion"),
    keyword("partner with {name:name}", "partner with"),
    phrase(
      "equip {filter:noun} {cost.mana:mana}",
      { kind: "keyword", keyword: "equip" },
      { only: ({ filter }: { filter?: Filter }) => !filter?.types?.includes("planeswalker") },
    ),

    keyword("craft with {materials} {mana:mana}", "craft"),
    synonym("vanishing", { kind: "keyword", keyword: "vanishing", amount: 0 }),
    phrase("bloodthirst X", {
      kind: "keyword",
      keyword: "bloodthirst",
      amount: { kind: "events", sum: true, event: { on: "damage", other: "opponents" } },
    }),
    keyword("desertwalk <filter.subtypes.0=Desert>", "landwalk"),
    keyword("{filter.supertypes.0:supertype} ({filter.subtypes.0:landwalk}|landwalk)", "landwalk"),
    synonym("cumulative upkeep {0:mana} or {1:mana}", undefined, { read: eitherColor }),
  ],
  numberedKeyword: [vocabulary(NUMBERED_KEYWORDS)],

  ability: [
    phrase("{keyword:numberedKeyword} X, where X is {amount:quantity}", { kind: "keyword" }),
    phrase("to solve — {condition:conditions}", { kind: "keyword", keyword: "to solve" }),
    phrase("{events:chapters} — {effects:effects}", { kind: "triggered" }),
    phrase("if ~ is in your opening hand, you may begin the game with (it|him|her) on the battlefield", {
      kind: "openingHand",
      effects: [BEGINS_IN_PLAY],
    }),
    phrase("you may reveal ~ from your opening hand. if you do, {effects.0.effects.1:promise}", {
      kind: "openingHand",
      effects: [may({ kind: "reveal", what: "self" })],
    }),
    phrase(
      "as long as ~ is paired with another creature, (@many both creatures|@one each of those creatures) {modifications:traits+}",
      { kind: "static", affects: "pair" },
    ),
    phrase("you may choose not to untap ~ during your untap step", {
      kind: "static",
      affects: "self",
      modifications: [{ kind: "untaps", when: "ifChosen" }],
    }),
    phrase("untap {affects:untapped} during each other player's untap step", {
      kind: "static",
      modifications: [{ kind: "untaps", when: "withOthers" }],
    }),
    phrase("when ~ enters [the battlefield] or the creature it haunts dies, {effects:effects}", {
      kind: "triggered",
      events: [ENTERS, HAUNTED_DIES],
    }),
    phrase("when the creature ~ haunts dies, {effects:effects}", { kind: "triggered", events: [HAUNTED_DIES] }),
  ],
  chapters: [list("chapter", ",", { between: ", " })],
  chapter: [phrase("{level:chapterNumber}", CHAPTER)],
  chapterNumber: [
    vocabulary(
      CHAPTERS.map((_, index) => index + 1),
      (chapter) => CHAPTERS[chapter - 1] ?? "",
    ),
  ],

  modifier: [
    phrase(
      "[saddle(s) Mounts and<saddles>] crew(s) Vehicles (as though their/its power were {more:digits} greater|using their/its toughness rather than their/its power)",
      { kind: "crewPower" },
    ),
  ],
  happening: [
    phrase("exploit(s) {other:eventObject}", { on: "exploit" }),
    phrase("(crew(s)<on=crew>|saddle(s)<on=saddle>) {other:eventObject}"),
  ],
  event: [
    phrase(
      "{other:eventObject} becomes crewed",
      { on: "crew", batch: true },
      { only: ({ other }: EventPattern) => other === "self" },
    ),
  ],
  materials: [
    phrase("@one {filter:material+}", { count: 1 }),
    phrase("{count:cardinal} [or more<orMore>] {filter:material}"),
  ],
  material: [phrase("{permanent}"), phrase("{card}", { zone: "graveyard" })],
  untapped: [phrase("{objects}"), phrase("{object}")],
  promise: [
    phrase("at the beginning of {event:firstStep}, {effects:sentences}", { kind: "delay" }),
    synonym("{effects.0:plainInstruction} at the beginning of {event:firstStep}", { kind: "delay" }),
    phrase("when each opponent casts their first spell of the game, {effects:sentences}", {
      kind: "delay",
      event: { on: "cast", player: "opponents", subject: all({ zone: "stack" }) },
    }),
  ],
  firstStep: [
    phrase("(the|your<player=you>) first (upkeep<step=upkeep>|main phase<step=main1>) [of the game]", { on: "step" }),
  ],
  replacement: [
    phrase(
      "as ~ enters [the battlefield], {change.effects:sentences}. if you don't, (it|~) enters [the battlefield] tapped",
      { event: ENTERS, change: { kind: "tapped" } },
      { only: ({ change }: { change?: { effects?: Effect[] } }) => change?.effects?.at(-1)?.kind === "may" },
    ),
  ],
  static: [
    phrase("skip your draw step", {
      kind: "static",
      affects: "you",
      modifications: [{ kind: "rule", rule: "skipsDrawStep" }],
    }),
  ],
  qualifier: [
    phrase("that (crewed<where.event.on=crew>|saddled<where.event.on=saddle>) (~|it) this turn", {
      where: { kind: "happened", event: { subject: "candidate", other: "self" } },
    }),
    phrase("with mana cost {manaCosts:manaList}"),
  ],

  quality: [
    phrase("spells that are one or more colors", { zone: "stack", colors: [...COLORS] }),
    phrase("mana value {manaValue:bound}"),
    phrase("{supertypes.0:supertype}"),
    phrase("{anyOf:qualities}"),
  ],
  qualities: [list("permanentKind", "and from|, and from", { between: ", from", min: 2 })],
  permanentKind: [phrase("{types.0:typeNoun}|{subtypes.0:subtypeNoun}|{subtypes.0:subtype}")],
};
