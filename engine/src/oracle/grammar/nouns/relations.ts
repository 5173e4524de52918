import type { Condition, Filter } from "../../../card/index.ts";
import { reference } from "../../link/surface.ts";
import { kindOf } from "../../syntax/tree.ts";
import { phrase, type Rules, synonym, table } from "../rules.ts";

const OUTLAWS = ["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"];
const ITS = reference("object", { possessive: true });

const bearing = (...subtypes: string[]): Filter => ({ bearing: subtypes });
const own = (stat: "power" | "toughness") => ({ kind: "stat", stat, of: "candidate" }) as const;
const ownStats = (more: "power" | "toughness", is: "greaterThan" | "exactly"): Filter => ({
  where: {
    kind: "compare",
    value: own(more),
    is,
    to: own(more === "power" ? "toughness" : "power"),
  } satisfies Condition,
});

/** For a template with the slots `stat`, `is` and `value`'s other fields. */
const boundedByStat = ({ stat, is, ...value }: { stat: string; is: string }) => ({
  [stat]: { is, value: { kind: "stat", stat, ...value } },
});

/** Filters that set an object against other objects. */
export const relations: Rules = {
  adjective: [
    phrase("enchanted or equipped", bearing("Aura", "Equipment")),
    phrase("equipped", bearing("Equipment")),
    phrase("enchanted", bearing("Aura")),
    phrase("modified", { modified: true }),
    phrase("commander", { commander: true }),

    synonym("non-outlaw", { notSubtypes: OUTLAWS }),
    synonym("{power.value:digits} / {toughness.value:digits}", {
      power: { is: "exactly" },
      toughness: { is: "exactly" },
    }),
  ],
  head: [
    synonym("@many Foods", { subtypes: ["Food"] }),
    synonym("outlaws/outlaw", { subtypes: OUTLAWS }),
    synonym("commanders/commander", { commander: true }),
  ],
  spell: [phrase("kicked {spell}", { paid: "kicker" })],
  sort: [synonym("outlaw", { subtypes: OUTLAWS })],
  object: [synonym("your commander", { kind: "all", filter: { commander: true, owner: "you" } })],
  qualifier: [
    phrase("(that|which) target(s) {targets:targeted}"),
    phrase("that target(s) only {targetsOnly:targeted}"),
    phrase("(with|that have/has) the same name as {shares.with:peers}", { shares: { aspect: "name" } }),
    phrase("that share(s) a {shares.aspect:aspect} with {shares.with:peers}"),
    phrase("blocking {blocks:peers}"),
    phrase("blocked by {blockedBy:peers}"),
    synonym("{blockedBy:object} ('s|is) blocking"),
    synonym("blocking or blocked by {object}", undefined, {
      read: (other) => ({ anyOf: [{ blocks: other }, { blockedBy: other }] }),
    }),
    phrase("blocking {anyOf.0.blocks:object} or blocked by {anyOf.1.blockedBy:object}"),
    phrase("[that ('s|are)] attacking {attacks:eventRecipient}"),
    phrase("[that ('s|are)] attached to {attachedTo:aClass}"),
    phrase("with {X} in their/its mana costs/cost", { hasX: true }),
    phrase("with toughness greater than their/its power", ownStats("toughness", "greaterThan")),
    phrase("with power greater than their/its toughness", ownStats("power", "greaterThan")),
    phrase("with power equal to their/its toughness", ownStats("power", "exactly")),
    synonym(
      "with the ((greatest|highest)<take=greatest><is=atLeast>|(least|lowest)<take=least><is=atMost>) {stat:stat} among {of:pluralSubject}",
      undefined,
      { read: boundedByStat },
    ),
    synonym(
      "with (lesser<is=lessThan>|greater<is=greaterThan>|equal or lesser<is=atMost>|the same<is=exactly>) {stat:stat}",
      { of: ITS } as Filter,
      { read: boundedByStat },
    ),
    synonym(
      "with (the same<is=exactly> {stat:stat} as|(lesser<is=lessThan>|greater<is=greaterThan>) {stat:stat} than) {of:object}",
      undefined,
      { read: boundedByStat },
    ),
    phrase("with the chosen name", { chosen: "name" }),
    phrase("of the chosen (land type<chosen=landType>|card type<chosen=cardType>)"),
    phrase("not named {not.name:name}"),
    synonym("you don't own", { owner: "opponents" }),
    synonym("you control but don't own", { controller: "you", owner: "opponents" }),
    synonym("you own but don't control", { owner: "you", controller: "opponents" }),
    synonym("you both own and control", { owner: "you", controller: "you" }),
    synonym("that have/has {keywords:anyKeyword}"),
    synonym("that (don't/doesn't) have {notKeywords:anyKeyword}"),
    synonym("that have/has a [{counter.kind:counterKind}] counter on (them|it) <counter.has>"),
    synonym("with counters on it <counter.has>"),
    phrase("that (are/'s|is) (one or more colors)", { not: { colorCount: "colorless" } }),
    phrase("that (are/'s|is) both {allOf.0.colors.0:color} and {allOf.1.colors.0:color}"),
    phrase("that (are/'s|is) {allOf.0:description}"),
    synonym("that are {allOf.0:head}"),
    phrase("that aren't/isn't {not:description}"),
    synonym("that aren't {not:head}"),
    phrase("that have/has a Adventure", { adventure: true }),
    phrase("that share a (land type<jointly=sharedLandType>|creature type<jointly=sharedCreatureType>)"),
    phrase(
      "(with|that each have) different (names<jointly=differentNames>|powers<jointly=differentPowers>|mana values<jointly=differentManaValues>)",
    ),
    phrase(
      "with total (power<jointly.total=power>|mana value<jointly.total=manaValue>) ({jointly.atMost:numeral} or less|less than or equal to {jointly.atMost:quantity})",
    ),
    synonym("(you own and control|you control and own)", { owner: "you", controller: "you" }),
    synonym("that (don't/doesn't) have a [{counter.kind:counterKind}] counter on (them|it) <counter.has=false>"),
    synonym("other than a basic land [card]", { not: { types: ["land"], supertypes: ["basic"] } }),
    synonym("of that (color<chosen=color>|type<chosen=creatureType>) <justChosen>"),
    synonym("that are {allOf.0:permanent}"),
    synonym("with {where:counterBound} on them/it"),
    phrase("for which {where:conditions}"),
  ],
  aspect: table({
    color: "color",
    "creature type": "creatureType",
    "card type": "cardType",
    "land type": "landType",
    name: "name",
  }),
  aClass: [phrase("{filter:aNoun}", { kind: "all" }, { only: ({ filter }: { filter?: Filter }) => !filter?.other })],
  peers: [
    phrase("{object}", undefined, { only: (what) => !["all", "those"].includes(kindOf(what) ?? "") }),
    phrase("{aClass}"),
  ],
  targeted: [
    phrase("you", "you"),
    phrase("a {playerSort}"),
    phrase("~", "self"),
    phrase("{filter:aNoun}", { kind: "all" }),
    synonym("one or more {filter:nouns}", { kind: "all" }),
    phrase("{of.0:oneTargeted} or {of.1:aClass}", { kind: "union" }),
    synonym("a {of.0.filter:noun} or {of.1:playerSort} <of.0.kind=all>", { kind: "union" }),
  ],
  oneTargeted: [phrase("you", "you"), phrase("~", "self")],
  counterBound: [
    synonym("{soMany} {value.counter:counterKind} counters", {
      kind: "compare",
      value: { kind: "counters", on: "candidate" },
    }),
  ],
};
