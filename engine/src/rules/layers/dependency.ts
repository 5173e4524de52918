import { Layer } from "../../profile/changes.ts";
import type { Game } from "../../state/game.ts";
import { restoreRow, saveRow } from "../../state/rows.ts";
import { type LayerEffect, wouldAffect } from "./effect.ts";
import { modifyAll } from "./modify.ts";

/** A quick test, which most passes fail. Only a static ability's effect can depend on another. */
export function mayDependOnEachOther(effects: readonly LayerEffect[], layer: Layer): boolean {
  if (layer > Layer.Ability || effects.length < 2) return false;
  const isHere = ({ changes }: LayerEffect) => (changes.layers & (1 << layer)) !== 0;
  return (
    effects.some((effect) => isHere(effect) && effect.origin !== null) &&
    (layer !== Layer.Ability ||
      effects.some((effect) => isHere(effect) && (removesAbilities(effect) || readsKeywords(effect))))
  );
}

/** The effects of one layer, each after those that it depends on (CR 613.8). Apply each before taking the next. */
export function* inDependencyOrder(game: Game, waiting: LayerEffect[], layer: Layer): Iterable<LayerEffect> {
  while (waiting.length > 0) {
    const free = waiting.findIndex(
      (effect) => !waiting.some((other) => other !== effect && dependsOn(game, effect, other, layer)),
    );
    // In a loop of dependencies, timestamps decide (CR 613.8b).
    yield* waiting.splice(Math.max(0, free), 1);
  }
}

const removesAbilities = ({ changes }: LayerEffect) => changes.removesAbilities;

const readsKeywords = ({ origin }: LayerEffect) => origin?.readsKeywords === true;

/** Such an effect reads nothing of any other object. */
const isOnlyOnItself = ({ origin }: LayerEffect) => origin?.affects === "self" && origin.condition === null;

/** Found by trial: apply the other, see whether this one's existence, controller or reach changes, and undo it. */
function dependsOn(game: Game, effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  if (effect.origin === null || effect.affected !== null || effect.defining !== other.defining) return false;
  if (layer === Layer.Ability && !removesAbilities(other) && !readsKeywords(effect)) return false;
  const touched = wouldAffect(game, other);
  if (touched === null || (isOnlyOnItself(effect) && !touched.includes(effect.frame.source))) return false;

  const before = wouldAffect(game, effect);
  const { controller } = effect.frame;
  const saved = touched.map((id) => saveRow(game, id));
  modifyAll(game, other, touched, layer);
  const after = wouldAffect(game, effect);
  for (const row of saved) restoreRow(game, row);
  if (controller !== effect.frame.controller || before?.length !== after?.length) return true;
  return before?.some((id, at) => id !== after?.[at]) === true;
}
