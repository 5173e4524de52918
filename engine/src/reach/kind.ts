import type { Effect, EffectKind, Modification } from "../card/index.ts";

/** The schema's kinds, with finer words for some uses of `modify` and `move`, and for an Aura spell's target. */
export type ReachKind = EffectKind | "pump" | "gainControl" | "bounce" | "enchant";

const modifies = (node: Effect, kind: Modification["kind"]) =>
  node.kind === "modify" && node.modifications.some((modification) => modification.kind === kind);

/** An instruction can be of several kinds: one that steals a creature and pumps it, a counter that exiles. */
export function isOfKind(node: Effect, kind: ReachKind): boolean {
  switch (kind) {
    case "pump":
      return modifies(node, "pump");
    case "gainControl":
      return modifies(node, "control");
    case "bounce":
      return node.kind === "move" && node.to === "hand";
    case "exile":
      return node.kind === "exile" || (node.kind === "counter" && node.to === "exile");
    default:
      return node.kind === kind;
  }
}

const FINER_KINDS = ["gainControl", "pump", "bounce"] as const;

export const kindOf = (node: Effect): ReachKind => FINER_KINDS.find((kind) => isOfKind(node, kind)) ?? node.kind;
