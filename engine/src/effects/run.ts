import type { Effect, EffectKind } from "../card/index.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, successorOf } from "../state/ids.ts";
import { Field } from "../state/layout.ts";
import { read } from "../state/objects.ts";
import type { EffectRule } from "./define.ts";
import { effectRules } from "./registry.ts";

type AnyRule = EffectRule<EffectKind>;

let rules: Map<string, AnyRule> | undefined;

export function ruleFor({ kind }: Effect): AnyRule {
  // On first use, as the rules and this file import one another.
  rules ??= new Map(Object.entries(effectRules() as Record<string, AnyRule>));
  return rules.get(kind) as AnyRule;
}

/** In the order written, each seeing what those before it did (CR 608.2c). */
export function runEffects(game: Game, effects: readonly Effect[], frame: Frame): void {
  const { recorder } = game;
  for (const node of effects) {
    if (recorder !== null) recorder.run(node, frame);
    else {
      const rule = ruleFor(node);
      applyBound(game, rule, node, rule.bind(node, game, frame), frame);
    }
  }
}

export function applyBound(game: Game, rule: AnyRule, node: Effect, bound: readonly Id[], frame: Frame): void {
  const result = rule.apply(node, bound, game, frame) ?? bound;
  if (rule.isFlow) return;
  if (typeof result === "number") record(game, frame, rule.kind, bound, result);
  else record(game, frame, rule.kind, result, result.length);
}

function record(game: Game, frame: Frame, kind: EffectKind, ids: readonly Id[], amount: number): void {
  frame.record(kind, ids, amount);
  frame.did = amount > 0;
  // CR 400.7j: later instructions can find what this one moved.
  let trail: Id[] | null = null;
  for (const id of ids) {
    if (read(game, id, Field.Id) === id) continue;
    trail ??= frame.trail.slice();
    trail.push(successorOf(id));
  }
  if (trail !== null) frame.trail = trail;
}

export const isPossible = (game: Game, node: Effect, frame: Frame): boolean =>
  ruleFor(node).possible?.(node, game, frame) ?? true;
