import { type Effect, mentions } from "../card/index.ts";
import { ruleFor } from "../effects/run.ts";
import { once } from "../profile/once.ts";
import { NONE } from "../state/ids.ts";
import { kindOf, type ReachKind } from "./kind.ts";

/** An instruction's place in its ability. Indexes are into the plan. */
export interface PlannedNode {
  readonly node: Effect;
  readonly kind: ReachKind;
  readonly parent: number;
  /** The "may" or "unless" that decides whether it happens, or `NONE`. */
  readonly option: number;
}

/** Their instructions are an ability of their own, with its own stack entry. */
const SEPARATE = new Set<string>(["delay", "reflexive"]);

export const isOption = ({ kind }: Effect): boolean => kind === "may" || kind === "unless";

const isEffect = (part: object): part is Effect => "kind" in part && ruleFor(part as Effect) !== undefined;

/** The instructions in a node's lists, and in lists within those: its branches, modes and options. */
function listedIn(part: object): Effect[] {
  return Object.values(part)
    .filter(Array.isArray)
    .flat(2)
    .filter((item) => typeof item === "object")
    .flatMap((item: object) => (isEffect(item) ? [item] : "kind" in item ? [] : listedIn(item)));
}

export const childrenOf = once((node: Effect): readonly Effect[] =>
  ruleFor(node).isFlow && !SEPARATE.has(node.kind) ? listedIn(node) : [],
);

/** Every instruction of an ability, in the order of the text, each before those inside it. */
export const planOf = once((effects: readonly Effect[]): readonly PlannedNode[] => {
  const plan: PlannedNode[] = [];
  const add = (nodes: readonly Effect[], parent: number, enclosingOption: number): void => {
    let lastOption = NONE;
    for (const node of nodes) {
      const followsOption = lastOption !== NONE && node.kind === "if" && mentions(node.condition, "did");
      const option = followsOption ? lastOption : enclosingOption;
      const index = plan.push({ node, kind: kindOf(node), parent, option }) - 1;
      add(childrenOf(node), index, isOption(node) ? index : option);
      if (!followsOption) lastOption = isOption(node) ? index : NONE;
    }
  };
  add(effects, NONE, NONE);
  return plan;
});
