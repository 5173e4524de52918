import { type Filter, walk } from "../card/index.ts";
import { Aspect } from "../state/layout.ts";
import { Type, typeBits } from "./bits.ts";
import { once } from "./once.ts";

/** The words of the schema, by what they make an effect depend on. A word that is not listed depends on everything. */
const WORDS_BY_ASPECT: readonly (readonly [aspects: number, words: string])[] = [
  // These read nothing, or only what runs the layers whenever it changes.
  [
    0,
    `kind of is to value condition what on affects modifications defining self you opponents players each x
    all exists compare not and or sum product half either yes no round union count size stat take distinct paid cost
    static control types loseTypes onlySubtypes colors add replace gain lose loseAllAbilities setStats pump switchStats
    rule controller owner allTypes notTypes subtypes notSubtypes supertypes notSupertypes notColors colorCount keywords
    notKeywords power toughness manaValue token name chosen other anyOf allOf among except controllerOf ownerOf
    designated designation as atLeast speed copy face chose word everyCreatureType forGood`,
  ],
  [Aspect.Battlefield, "attached attachedTo bearing devotion faceDown"],
  [Aspect.OtherZones, "zone"],
  [Aspect.Tapped, "tapped"],
  [Aspect.Combat, "attacking blocking blocked"],
  [Aspect.Counters, "counter counters has"],
  [Aspect.Counters | Aspect.Battlefield, "modified"],
  [Aspect.Turn, "turnOf who"],
  [Aspect.History | Aspect.OtherZones, "happened events event subject subjects player"],
];

const ASPECTS = new Map(
  WORDS_BY_ASPECT.flatMap(([aspects, words]) => words.split(/\s+/).map((word) => [word, aspects])),
);

const VALUE_ASPECTS = new Map<unknown, number>([
  ["attached", Aspect.Battlefield],
  ["life", Aspect.Life],
  ["power", Aspect.Counters],
  ["toughness", Aspect.Counters],
  ["activePlayer", Aspect.Turn],
  ["defendingPlayer", Aspect.Everything],
  ["linked", Aspect.Everything],
  ["linkedPlayer", Aspect.Everything],
  ["chosenObject", Aspect.Everything],
  ["convokers", Aspect.Everything],
  ["chosenPlayer", Aspect.Everything],
]);

/** The aspect that changes as permanents with any of these types come and go. */
export const permanentsOf = (types: number): number => (types & Type.CardTypes) << Aspect.TypesShift;

function aspectsOf(field: string, value: unknown): number {
  if (field === "zone" && value === "graveyard") return Aspect.Graveyards;
  // Attaching and unattaching run the layers anyway.
  if (field === "affects" && value === "attached") return 0;
  if (field !== "filter")
    return (
      (ASPECTS.get(field === "kind" ? String(value) : field) ?? Aspect.Everything) | (VALUE_ASPECTS.get(value) ?? 0)
    );
  const { types, allTypes } = value as Filter;
  return permanentsOf(typeBits(types ?? allTypes)) || Aspect.Battlefield;
}

/** The aspects of the state that a piece of a continuous effect reads while the layers are applied. */
export const aspectsRead = once((part: object): number => {
  let aspects = 0;
  walk(part, (node) => {
    if (node.kind === "gain") return false;
    for (const [field, value] of Object.entries(node)) {
      aspects |= aspectsOf(field, value);
      // A bound on power or toughness, which counters change.
      if (node.kind === undefined) aspects |= VALUE_ASPECTS.get(field) ?? 0;
    }
    return true;
  });
  return aspects;
});
