import { walk } from "../../card/index.ts";
import { Layer } from "../../profile/continuous.ts";
import { once } from "../../profile/once.ts";
import type { Game } from "../../state/game.ts";
import { slotOf } from "../../state/ids.ts";
import { Row } from "../../state/layout.ts";
import { type LayerEffect, wouldAffect } from "./effect.ts";
import { modifyAll } from "./modify.ts";

/** The effects of one layer, each after those that it depends on (CR 613.8). Apply each before taking the next. */
export function inDependencyOrder(game: Game, waiting: LayerEffect[], layer: Layer): Iterable<LayerEffect> {
  if (waiting.length < 2) return waiting;
  const canMatter =
    layer !== Layer.Ability || waiting.some((effect) => removesAbilities(effect) || readsKeywords(effect));
  return canMatter && waiting.some(({ origin }) => origin !== null) ? reordered(game, waiting, layer) : waiting;
}

function* reordered(game: Game, waiting: LayerEffect[], layer: Layer): Iterable<LayerEffect> {
  while (waiting.length > 0) {
    const free = waiting.findIndex(
      (effect) => !waiting.some((other) => other !== effect && dependsOn(game, effect, other, layer)),
    );
    // In a loop of dependencies, timestamps decide (CR 613.8b).
    yield* waiting.splice(Math.max(0, free), 1);
  }
}

const removesAbilities = ({ modifications }: LayerEffect) =>
  modifications.some(({ kind }) => kind === "loseAllAbilities");

const mentionsKeywords = once((ability: object) => {
  let found = false;
  walk(ability, (node) => {
    found ||= node.kind === undefined && ("keywords" in node || "notKeywords" in node);
    return node.kind !== "gain";
  });
  return found;
});

const readsKeywords = ({ origin }: LayerEffect) => origin !== null && mentionsKeywords(origin.ability);

/** Found by trial: apply the other, see whether this one's existence, controller or reach changes, and undo it. */
function dependsOn(game: Game, effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  if (effect.origin === null || effect.affected !== null || effect.defining !== other.defining) return false;
  if (layer === Layer.Ability && !removesAbilities(other) && !readsKeywords(effect)) return false;
  const touched = wouldAffect(game, other);
  if (touched === null) return false;

  const outcome = () => `${wouldAffect(game, effect)?.join()} ${effect.frame.controller}`;
  const before = outcome();
  const saved = touched
    .map((id) => slotOf(id) << Row.Shift)
    .map((at) => [at, game.cells.slice(at, at + Row.Size)] as const);
  modifyAll(game, other, touched, layer);
  const after = outcome();
  for (const [at, row] of saved) game.cells.set(row, at);
  return before !== after;
}
