import { type Condition, type Effect, mentions, type Of, type Selector, walk } from "../card/index.ts";
import { type Node, nodesIn } from "../card/walk.ts";
import type { Snapshot } from "../query/how-cast.ts";
import { once } from "./once.ts";

export type TargetNode = Of<Selector, "target">;

export interface TargetSlot {
  readonly node: TargetNode;
  /** The instruction that declares it. */
  readonly effect: Effect;
  /** The mode that it belongs to, if any. */
  readonly mode: number | null;
  /** Chosen only if this holds of the costs paid (CR 601.2c). */
  readonly needs: Condition | null;
}

/** What must be announced for a list of instructions as it goes on the stack. */
export interface Script {
  readonly effects: readonly Effect[];
  readonly modal: Of<Effect, "modal"> | null;
  readonly targets: readonly TargetSlot[];
  /** Whether what is legal for one target depends on another. */
  readonly entangled: boolean;
  readonly targetsUseX: boolean;
  /** Whether the targets of one slot restrict one another. */
  readonly grouped: boolean;
  /** What it reads as it is announced, for use when it resolves. */
  readonly snapshots: readonly Snapshot[];
}

/** Parts that are abilities of their own, whose targets are chosen when they go on the stack. */
const SEPARATE = new Set<unknown>(["delay", "reflexive", "gain", "emblem"]);

const NESTED_FIELDS = new Set(["effects", "otherwise", "modes", "token"]);

const timesReferred = (part: unknown, id: number) =>
  nodesIn(part).filter((node) => node.kind === "targeted" && node.id === id).length;

function collectTargets(all: readonly Effect[]): TargetSlot[] {
  const slots: TargetSlot[] = [];
  const collect = (effects: readonly Effect[], mode: number | null, needs: Condition | null): void => {
    for (const effect of effects) {
      if (SEPARATE.has(effect.kind)) continue;
      const ownParts = Object.entries(effect).flatMap(([field, part]) => (NESTED_FIELDS.has(field) ? [] : [part]));
      walk(ownParts, (part) => {
        if (part.kind === "target") {
          const node = part as TargetNode;
          const onlyHere = timesReferred(effects, node.id) === timesReferred(all, node.id);
          slots.push({ node, effect, mode, needs: onlyHere ? needs : null });
        }
        return !SEPARATE.has(part.kind);
      });
      if (effect.kind === "modal")
        for (const [index, option] of effect.modes.entries()) collect(option.effects, index, needs);
      else if (effect.kind === "if") {
        const { condition } = effect;
        const byCost = (condition.kind === "not" ? condition.condition : condition).kind === "paid";
        collect(effect.effects, mode, byCost ? condition : needs);
        collect(effect.otherwise ?? [], mode, byCost ? { kind: "not", condition } : needs);
      } else if ("effects" in effect) collect(effect.effects, mode, needs);
    }
  };
  collect(all, null, null);
  return slots.sort((a, b) => a.node.id - b.node.id);
}

export const scriptOf = once((effects: readonly Effect[]): Script => {
  const targets = collectTargets(effects);
  const isSnapshot = ({ kind }: Node) => kind === "asAnnounced";
  return {
    effects,
    modal: effects.find((effect) => effect.kind === "modal") ?? null,
    targets,
    entangled: targets.some(({ node }) => node.distinct === true || mentions(node, "targeted")),
    snapshots: nodesIn(effects, isSnapshot).filter(isSnapshot) as Snapshot[],
    grouped: targets.some(({ node }) => node.holders !== undefined),
    targetsUseX: targets.some(({ node }) => mentions(node, "x")),
  };
});

export const NO_EFFECTS: readonly Effect[] = [];
