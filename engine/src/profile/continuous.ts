import type { Ability, Condition, Modification, Of, Selector } from "../card/index.ts";
import { ENTERING_KEYWORDS } from "../card/vocabulary.ts";
import { nodesIn } from "../card/walk.ts";
import { Aspect, Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { aspectsRead } from "./aspects.ts";
import { Changes, Layer } from "./changes.ts";
import { once } from "./once.ts";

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

function aspectsOfStatic(ability: Of<Ability, "static">, { rules }: Changes): number {
  // A spell's X and costs are settled after it has reached the stack.
  if (ability.zone === "stack" && ability.condition) return Aspect.Everything;
  // A rule in force reads its operands when it is asked about, not in the layers.
  const modifications = ability.modifications.filter((change) => !rules.some((rule) => rule.modification === change));
  return aspectsRead({ ...ability, modifications });
}

export const asStatic = once((ability: Of<Ability, "static">): Static => {
  const defining = ability.defining === true;
  const changes = new Changes(ability.modifications, defining);
  return {
    ability,
    zones: defining ? EVERYWHERE : 1 << zoneNamed(ability.zone ?? "battlefield"),
    affects: ability.affects,
    condition: ability.condition ?? null,
    defining,
    changes,
    readsLayers: layersRead(ability),
    reads: aspectsOfStatic(ability, changes),
    reshapes: ability.modifications.some(reshapes),
  };
});
