import {
  type Ability,
  type Condition,
  type Filter,
  type Modification,
  type Of,
  type Selector,
  walk,
} from "../card/index.ts";
import { ENTERING_KEYWORDS } from "../card/vocabulary.ts";
import { nodesIn } from "../card/walk.ts";
import { Aspect, Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { Type, typeBits } from "./bits.ts";
import { Changes, Layer } from "./changes.ts";
import { once } from "./once.ts";

/** What each word of the schema makes an effect depend on. A word that is not listed depends on everything. */
const ASPECTS = new Map<string, number>(
  (
    [
      [0, "kind of is to value condition what on affects modifications defining self you opponents players each x"],
      [
        0,
        "all exists compare not and or sum product half either yes no round union count size stat take distinct paid cost",
      ],
      [
        0,
        "static control types loseTypes onlySubtypes colors add replace gain lose loseAllAbilities setStats pump switchStats rule",
      ],
      [
        0,
        "controller owner allTypes notTypes subtypes notSubtypes supertypes notSupertypes notColors colorCount keywords",
      ],
      [
        0,
        "notKeywords power toughness manaValue token name chosen other anyOf allOf among except controllerOf ownerOf",
      ],
      [0, "designated designation as atLeast speed copy face chose word everyCreatureType forGood onlySubtypes"],
      [Aspect.Battlefield, "attached attachedTo bearing devotion faceDown"],
      [Aspect.OtherZones, "zone"],
      [Aspect.Tapped, "tapped"],
      [Aspect.Combat, "attacking blocking blocked"],
      [Aspect.Counters, "counter counters has"],
      [Aspect.Counters | Aspect.Battlefield, "modified"],
      [Aspect.Turn, "turnOf who"],
      [Aspect.History | Aspect.OtherZones, "happened events event subject subjects player"],
    ] as const
  ).flatMap(([aspect, words]) => words.split(" ").map((word) => [word, aspect] as const)),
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
    const isQueriedLater = node.kind !== "rule" && typeof node.kind === "string" && LATER.has(node.kind);
    if (node.kind === "gain" || isQueriedLater) return false;
    for (const [field, value] of Object.entries(node)) {
      aspects |= aspectsOf(field, value);
      // A bound on power or toughness, which counters change.
      if (node.kind === undefined) aspects |= VALUE_ASPECTS.get(field) ?? 0;
    }
    return true;
  });
  return aspects;
});

/** Changes to the rules whose operands are read when the rule is asked about, not in the layers. */
const LATER = new Set([
  "untaps",
  "crewPower",
  "unpreventable",
  "noCounters",
  "ignoreHexproof",
  "cantBeBlockedBy",
  "canBlockOnly",
  "extraBlocks",
  "extraLands",
  "costChange",
  "abilityCostChange",
  "asThoughFlash",
  "anyManaPays",
  "sorceryTimingOnly",
  "keepsMana",
  "showTopCard",
  "mayPlay",
  "cantCast",
  "cant",
  "toll",
  "fewestBlockers",
  "mustBlock",
  "ignoreLandwalk",
  "triggersAgain",
  "noTriggers",
  "handSize",
  "lifeFloor",
  "untapLimit",
]);

export interface Static {
  readonly ability: Of<Ability, "static">;
  /** A bit for each zone in which it works. */
  readonly zones: number;
  readonly affects: Selector;
  readonly condition: Condition | null;
  readonly defining: boolean;
  readonly changes: Changes;
  readonly reads: number;
  /** The layers in which another effect could change whether it applies, or to what (CR 613.8a). */
  readonly readsLayers: number;
  /** Whether it changes types or colours, takes abilities away, or gives one that works as a permanent enters. */
  readonly reshapes: boolean;
}

/** Libraries are left out: a shuffle moves cards without moving rows. */
const EVERYWHERE = (1 << Zone.PhasedOut) - 1 - (1 << Zone.Library);

const reshapes = (change: Modification) =>
  change.kind === "gain"
    ? change.abilities.some((ability) => ability.kind === "keyword" && ENTERING_KEYWORDS.includes(ability.keyword))
    : ["types", "loseTypes", "colors", "loseAllAbilities"].includes(change.kind);

/** The kinds of selector, condition and quantity that ask nothing of anyone's types or colours. */
const BLIND_TO_TYPES = new Set<unknown>("and or not compare paid counters turnOf designated chose".split(" "));

function layersRead({ affects, condition }: Of<Ability, "static">): number {
  const nodes = nodesIn([affects, condition]);
  const readsTypes = nodes.some(({ kind }) => !BLIND_TO_TYPES.has(kind));
  const readsKeywords = nodes.some((node) => "keywords" in node || "notKeywords" in node);
  return (
    (1 << Layer.Control) |
    (readsTypes ? (1 << Layer.Type) | (1 << Layer.Color) : 0) |
    (readsKeywords ? 1 << Layer.Ability : 0)
  );
}

export const asStatic = once(
  (ability: Of<Ability, "static">): Static => ({
    ability,
    zones: ability.defining ? EVERYWHERE : 1 << zoneNamed(ability.zone ?? "battlefield"),
    affects: ability.affects,
    condition: ability.condition ?? null,
    defining: ability.defining === true,
    changes: new Changes(ability.modifications, ability.defining === true),
    readsLayers: layersRead(ability),
    // A spell's X and costs are settled after it has reached the stack.
    reads: ability.zone === "stack" && ability.condition ? Aspect.Everything : aspectsRead(ability),
    reshapes: ability.modifications.some(reshapes),
  }),
);
