import type { Filter } from "../../../card/index.ts";
import { THEIR_ZONE } from "../../link/surface.ts";
import { phrase, type Rules, synonym, terminal, wording } from "../rules.ts";

/** The axes of a filter, each as the words before or after the noun. They print in this order. */
export const attributes: Rules = {
  adjective: [
    phrase("other", { other: true }),
    phrase("{state}"),
    phrase("nontoken", { token: false }),
    phrase("{supertypes.0:supertype}"),
    phrase("{notSupertypes.0:nonSupertype}"),
    phrase("{colors:anyColor}"),
    phrase("{notColors:nonColors}"),
    phrase("colorless", { colorCount: "colorless" }),
    phrase("monocolored", { colorCount: "monocolored" }),
    phrase("multicolored", { colorCount: "multicolored" }),
    phrase("{notTypes:nonTypes}"),
    phrase("{notSubtypes:nonSubtypes}"),
    phrase("historic", { anyOf: [{ types: ["artifact"] }, { supertypes: ["legendary"] }, { subtypes: ["Saga"] }] }),
  ],
  state: [
    phrase("attacking or blocking", { anyOf: [{ attacking: true }, { blocking: true }] }),
    phrase("unblocked [attacking]", { attacking: true, blocked: false }),
    phrase("attacking<attacking>|nonattacking<attacking=false>"),
    phrase("blocking<blocking>|nonblocking<blocking=false>"),
    phrase("blocked<blocked>"),
    phrase("tapped<tapped>|untapped<tapped=false>"),
    phrase("face-down<faceDown>|face-up<faceDown=false>"),
  ],
  qualifier: [
    wording("your/a/your opponents/opponent/opponents control/controls/control", { controller: "opponents" }),
    phrase("{controller:controller!} control(s)"),
    synonym("{controller:controller!} controlled"),
    synonym("you don't control", { controller: "opponents" }),
    phrase("{owner:controller!} own(s)"),
    phrase("{creatureQualifier}"),
    phrase("with (mana value|converted mana cost) {manaValue:bound}"),
    phrase("with (a|one or more) [{counter.kind:counterKind}] (counter|counters) on them/it", {
      counter: { has: true },
    }),
    synonym("with [{counter.kind:counterKind}] counters on them", { counter: { has: true } }),
    phrase("(with no|without a) [{counter.kind:counterKind}] (counters|counter) on them/it", {
      counter: { has: false },
    }),
    phrase("with either {anyOf.0:statBound} or {anyOf.1:statBound} [or {anyOf.2:statBound}]"),
    phrase("named {name:name}"),
    phrase("of the chosen color", { chosen: "color" }),
    phrase("of the chosen [creature] type", { chosen: "creatureType" }),
    phrase("attached to {attachedTo:object}"),
    phrase("other than {except:object}"),
  ],
  creatureQualifier: [
    phrase("with {keywords:anyKeyword}"),
    phrase("without {notKeywords:anyKeyword}"),
    phrase("with power {power:bound}"),
    phrase("with toughness {toughness:bound}"),
    synonym("with power or toughness {bound}", undefined, {
      read: (bound) => ({ anyOf: [{ power: bound }, { toughness: bound }] }),
    }),
    synonym("with power {0:digits}, {1:digits}, or {2:digits}", undefined, {
      read: (values: number[]) => ({ anyOf: values.map((value) => ({ power: { is: "exactly", value } })) }),
    }),
  ],
  statBound: [phrase("power {power:bound}|toughness {toughness:bound}")],
  controller: [phrase("a opponent", "opponents"), phrase("{player}")],
  controllers: [phrase("{players}")],

  place: [
    phrase("from among {among:objects} {zone:theirZone}"),
    wording(
      "in/from/in all/a/a graveyards/graveyard",
      { zone: "graveyard" },
      { printIf: (filter: Filter) => !filter.controller },
    ),
    wording("in/from/in {pile}"),
    synonym("(in|from) {pile}"),
    // Not "from each graveyard", which takes a card for each.
    synonym("in each graveyard", { zone: "graveyard" }),
    phrase("(in|from) exile", { zone: "exile" }),
    phrase("exiled with (~|it)", { zone: "exile", among: "linked" }),
    synonym("put into your graveyard this way <among.of=buried>", {
      among: { kind: "result" },
      zone: "graveyard",
      controller: "you",
    }),
    synonym("{among:thisWay} {zone:theirZone}"),
  ],
  /** A zone that each player has, with whose it is. */
  pile: [
    phrase("{controller:whose} {zone:pileName}"),
    phrase("(all graveyards|a graveyard|graveyards)", { zone: "graveyard" }),
    synonym("your opponents 's graveyards", { zone: "graveyard", controller: "opponents" }),
    phrase("all players 's hands", { zone: "hand" }),
    synonym("(all players 's graveyards|each player's graveyard)", { zone: "graveyard" }),
    phrase(
      "{controller:players}'s graveyards",
      { zone: "graveyard" },
      { only: ({ controller }: Filter) => typeof controller === "object" },
    ),
  ],
  pileName: [phrase("graveyard", "graveyard"), phrase("hand", "hand"), phrase("library", "library")],
  theirZone: [
    synonym("", THEIR_ZONE),
    terminal(
      () => undefined,
      () => "",
    ),
  ],
};
