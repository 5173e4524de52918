import { Layer } from "../../profile/changes.ts";
import type { Game } from "../../state/game.ts";
import { restoreRow, saveRow } from "../../state/rows.ts";
import { type LayerEffect, wouldAffect } from "./effect.ts";
import { modifyAll } from "./modify.ts";

/** A quick test, which most passes fail. Only a static ability's effect can depend on another. */
export function mayDependOnEachOther(effects: readonly LayerEffect[], layer: Layer): boolean {
  if (layer > Layer.Ability) return false;
  let count = 0;
  let hasStatic = false;
  let entangled = 0;
  for (const { origin, changes } of effects) {
    if ((changes.writtenLayers & (1 << layer)) === 0) continue;
    count++;
    hasStatic ||= origin !== null;
    entangled |= changes.disarmingLayers | (origin?.readsLayers ?? 0);
  }
  return count > 1 && hasStatic && (entangled & (1 << layer)) !== 0;
}

/** The effects of one layer, each after those that it depends on (CR 613.8). Apply each before taking the next. */
export function* inDependencyOrder(game: Game, waiting: LayerEffect[], layer: Layer): Iterable<LayerEffect> {
  while (waiting.length > 0) {
    const free = waiting.findIndex((effect) => !dependsOnAny(game, effect, waiting, layer));
    // In a loop of dependencies, timestamps decide (CR 613.8b).
    yield* waiting.splice(Math.max(0, free), 1);
  }
}

/** Found by trial: apply another, see whether this one's existence, controller or reach changes, and undo it. */
function dependsOnAny(game: Game, effect: LayerEffect, others: readonly LayerEffect[], layer: Layer): boolean {
  const { origin, frame } = effect;
  if (origin === null || effect.affected !== null) return false;
  const before = wouldAffect(game, effect);
  const { controller } = frame;
  const readsLayer = (origin.readsLayers & (1 << layer)) !== 0;
  return others.some((other) => {
    if (other === effect || other.defining !== effect.defining) return false;
    if (!readsLayer && (other.changes.disarmingLayers & (1 << layer)) === 0) return false;
    const touched = wouldAffect(game, other);
    // One that reads nothing of this layer can only lose its ability.
    if (touched === null || (!readsLayer && !touched.includes(frame.source))) return false;

    const saved = touched.map((id) => saveRow(game, id));
    modifyAll(game, other, touched, layer);
    const after = wouldAffect(game, effect);
    for (const row of saved) restoreRow(game, row);
    if (controller !== frame.controller || before?.length !== after?.length) return true;
    return before?.some((id, at) => id !== after?.[at]) === true;
  });
}
