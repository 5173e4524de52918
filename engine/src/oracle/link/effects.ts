import type { Effect, Of } from "../../card/index.ts";
import { kindOf, pick, same, says, type Tree } from "../syntax/tree.ts";
import { linkClause, linkInstruction } from "./clauses.ts";
import { again, mentionOf, triggerMentions } from "./mentions.ts";
import { inTextOrder, linkPart } from "./parts.ts";
import type { Scope } from "./scope.ts";
import { IT, refuse } from "./surface.ts";

/** Linking of instructions that hold other instructions. */

/** "A. If C, B instead": B must be a variant of all of A, and may leave out its recipient or duration. */
function completeInstead({ effects, otherwise = [] }: Of<Effect, "if">): void {
  if (effects.length !== otherwise.length || says(effects, "target")) refuse();
  effects.forEach((effect, index) => {
    const usual = otherwise[index] ?? refuse();
    if (effect.kind === "damage" && usual.kind === "damage") effect.to ??= usual.divided ? refuse() : again(usual.to);
    if (effect.kind === "modify" && usual.kind === "modify" && usual.duration) effect.duration ??= usual.duration;
    const sameObject = "what" in effect && "what" in usual && same(effect.what, again(usual.what));
    if (effect.kind !== usual.kind && !sameObject) refuse();
  });
}

/** Links a part that does not follow from the instructions since `before`: it may not use what they acted on. */
function without<T>(scope: Scope, before: Scope["results"], link: () => T): T {
  const { results } = scope;
  const isNew = (kind: unknown) =>
    !before.has(kind as string) || before.get(kind as string) !== results.get(kind as string);
  scope.results = new Map(before);
  const linked = apart(scope, () => {
    scope.forget(({ selector }) => kindOf(selector) === "result" && isNew(pick(selector, ["of"])));
    return link();
  });
  scope.results = results;
  return linked;
}

function linkIf(scope: Scope, { instead, ...surface }: Tree): Effect {
  const linked: Tree = { kind: "if" };
  const declared = scope.declared.size;
  const before = new Map(scope.results);
  for (const key of inTextOrder(surface)) {
    scope.clause++;
    const link = () =>
      key === "condition" ? linkPart(scope, surface[key], { key }) : linkEffects(scope, surface[key] as Tree[]);
    // A condition is tested first even where it is written last, and one branch does not follow the other.
    linked[key] = (linked.effects ?? linked.otherwise) ? without(scope, before, link) : link();
  }
  const effect = linked as Of<Effect, "if">;
  // A closing "if" on a delayed instruction may be meant for now or for then.
  if (Object.keys(linked)[1] === "effects" && says(effect.effects, "delay")) refuse();
  if (instead) completeInstead(effect);
  else if (Object.keys(linked)[1] === "condition" && says(effect.effects, "target")) {
    // Whether a later sentence about this target is under the condition too cannot be told.
    scope.forget(({ selector }) => kindOf(selector) === "targeted" && Number(pick(selector, ["id"])) >= declared);
  }
  return effect;
}

/** Links a part whose mentions mean nothing outside it. */
function apart<T>(scope: Scope, link: () => T): T {
  const { mentions, amount } = scope;
  scope.mentions = mentions.map((mention) => ({ ...mention }));
  const linked = link();
  Object.assign(scope, { mentions, amount });
  return linked;
}

function linkEffect(scope: Scope, surface: Tree): Effect {
  const effect = surface as Effect;
  switch (effect.kind) {
    case "if":
      return linkIf(scope, surface);
    case "modal":
      return {
        kind: "modal",
        min: effect.min,
        max: effect.max,
        modes: effect.modes.map((mode) => apart(scope, () => linkPart(scope, mode, {}) as typeof mode)),
      };
    case "oneOf":
      return {
        kind: "oneOf",
        options: effect.options.map((option) => apart(scope, () => linkEffects(scope, option))),
      };
    case "delay":
      return apart(scope, () => {
        const event = linkPart(scope, effect.event, {}) as typeof effect.event;
        if (event.on !== "step") scope.mentions.push(...triggerMentions([event]));
        return { ...effect, event, effects: linkEffects(scope, effect.effects) };
      });
    case "unless":
      if (effect.cost.mana?.includes("X") && !scope.hasX) refuse();
      return linkClause(scope, surface) as Effect;
    case "may":
    case "reflexive":
      return linkClause(scope, surface) as Effect;
    default:
      return linkInstruction(scope, surface);
  }
}

const followsUp = (effect: Tree) =>
  effect.kind === "reflexive" || (effect.kind === "if" && says(effect.condition, "did"));

/** Whether "if you do" has one answer after this instruction. */
function isDoneOnce(effect: Effect | undefined): boolean {
  if (!effect || ["if", "unless", "delay", "replace"].includes(effect.kind) || says(effect, "mayPlay")) return false;
  return !("who" in effect && effect.who && mentionOf(effect.who)?.plural);
}

/** In "If it's a land, A. If it's a creature, B", both test the same thing, whatever A made. */
function testsTheSame(effect: Tree, before: Effect | undefined): Tree {
  const [what, tested] = [effect, before].map((test) => pick(test, ["condition", "what"]));
  if (!same(what, IT) || tested === undefined) return effect;
  return { ...effect, condition: { ...(effect.condition as Tree), what: tested } };
}

export function linkEffects(scope: Scope, effects: Tree[]): Effect[] {
  const linked: Effect[] = [];
  for (const effect of effects) {
    const before = linked.at(-1);
    if (before?.kind === "reflexive") refuse();
    if (followsUp(effect) && !isDoneOnce(before)) refuse();
    linked.push(linkEffect(scope, testsTheSame(effect, before)));
  }
  return linked;
}
