import type { Condition, Filter } from "../../../card/index.ts";
import { IT, reference, THEIR_ZONE } from "../../link/surface.ts";
import { pick } from "../../syntax/tree.ts";
import { ANY_TARGET } from "../nouns/objects.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";

const DAMAGED: Condition = { kind: "happened", event: { on: "damage", other: "candidate" } };
const inCombat = (on: "block" | "blockedBy") => ({ kind: "happened", event: { on, subject: "candidate" } }) as const;

/** Rarer ways to name objects and to count them. */
export const nounIdioms: Rules = {
  qualifier: [
    phrase("with mana value {anyOf.0.manaValue.value:digits} or {anyOf.1.manaValue.value:digits}", {
      anyOf: [{ manaValue: { is: "exactly" } }, { manaValue: { is: "exactly" } }],
    }),
    synonym("that each have a different mana value {manaValue:bound}", { jointly: "differentManaValues" }),
    phrase(
      "that are {anyOf.0.types.0:type} cards, {anyOf.0.types.1:type} cards, and-or have a Adventure<anyOf.1.adventure>",
    ),
    synonym("that weren't put there this way", { except: { kind: "result", of: "buried" } }),
    synonym("not chosen this way", { except: { kind: "result", of: "choose" } }),
    synonym("that was attached to {attachedTo:object}"),
    synonym("that blocked or was blocked by {aClass} this turn", undefined, {
      read: (other) => ({
        where: {
          kind: "or",
          of: [inCombat("block"), inCombat("blockedBy")].map(({ kind, event }) => ({
            kind,
            event: { ...event, other },
          })),
        },
      }),
    }),
  ],
  creatureQualifier: [synonym("with {keywords:someKeywords}")],
  someKeywords: [list("keywordName", "and-or", { min: 2 })],
  description: [synonym("a @one {subtypes.0:subtype}, a {subtypes.1:subtype}, or a {subtypes.2:subtype}")],
  pile: [synonym("all opponents 's graveyards", { zone: "graveyard", controller: "opponents" })],
  oneTarget: [
    phrase("other<filter.other> target {id:position} @one {filter:head+} or spell", { orFilter: { zone: "stack" } }),
    synonym("target {id:position} {filter.types.0:type} spell or {filter.types.1:type} spell", {
      filter: { zone: "stack" },
    }),
    phrase("target {id:position} {filter:noun} of a opponent's choice [they control<filter.controller=opponents>]", {
      by: "opponents",
    }),
  ],
  object: [synonym("the revealed land card", { kind: "result", of: "revealUntil" })],
  objects: [
    synonym("all {filter:permanent} from the battlefield", { kind: "all" }),
    synonym("all {filter:card} from it {filter:qualifiers}", {
      kind: "all",
      filter: { among: { kind: "result", of: "reveal" }, zone: THEIR_ZONE },
    }),
    synonym("all revealed cards not cast this way", "rest"),
  ],
  recipient: [
    phrase("any target {id:position} that was dealt damage this turn", {
      kind: "target",
      filter: { ...ANY_TARGET.filter, where: DAMAGED },
      players: { kind: "those", of: "players", where: DAMAGED },
    }),
    phrase("{players:player} or a planeswalker {filter.controller:player} controls", {
      kind: "choose",
      filter: { types: ["planeswalker"] },
    }),
    phrase("any target {id:position} of a opponent's choice", { ...ANY_TARGET, by: "opponents" }),
  ],
  doomedObject: [
    phrase("a @one {filter:permanent+} dealt damage this turn by a source you controlled", {
      kind: "all",
      filter: { where: { kind: "happened", event: { on: "damage", player: "you", other: "candidate" } } },
    }),
  ],
  number: [phrase("2ˣ", { kind: "powerOfTwo", of: "x" })],
  simpleQuantity: [phrase("your devotion to (that|the chosen) color", { kind: "devotion", chosen: "color" })],
  counted: [synonym("@each {of.0:tally+} and each {of.1:tally+}", { kind: "sum" })],
  tally: [
    phrase("supertypes/supertype , card types/type , and subtypes/subtype {of:object} has", {
      kind: "stat",
      stat: "typeWords",
    }),
    phrase(
      "members/member of {of:objects}",
      { kind: "size" },
      { only: (size) => pick(size, ["of", "kind"]) === "all" },
    ),
    synonym("of those creatures", { kind: "size", of: reference("objects", { noun: "creature" }) }),
    phrase("opponents/opponent you attacked this turn", {
      kind: "size",
      of: {
        kind: "those",
        of: "opponents",
        where: { kind: "happened", event: { on: "attack", player: "you", other: "candidate" } },
      },
    }),
    synonym("other creature on the battlefield that shares at least one creature type with it", {
      kind: "count",
      filter: { types: ["creature"], except: IT, shares: { aspect: "creatureType", with: IT } } satisfies Filter,
    }),
  ],
  choice: [
    synonym("{chosenCount!} {filter:permanent+} of their choice {filter:qualifiers}", { kind: "choose" }),
    synonym("{chosenCount!} {filter:placed+} chosen at random", { kind: "choose", random: true }),
    synonym("a @one {filter.anyOf.0:head+} or another<filter.anyOf.1.other> @one {filter.anyOf.1:head+}", {
      kind: "choose",
    }),
  ],
  player: [phrase("target {id:position} @one {players:playersWho+}", { kind: "target" })],
  playableFrom: [synonym("among {card} from exile", { zone: "exile" })],
};
