import { aspectsRead } from "../../profile/aspects.ts";
import { Type } from "../../profile/bits.ts";
import { Layer } from "../../profile/changes.ts";
import { Trait } from "../../profile/traits.ts";
import { holds } from "../../query/condition.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS } from "../../state/ids.ts";
import { Aspect, Field, Status, Zone } from "../../state/layout.ts";
import {
  clearStatus,
  controllerOf,
  exists,
  faceOf,
  hasStatus,
  hasType,
  isPermanent,
  profileOf,
  read,
  setStatus,
  zoneOf,
} from "../../state/objects.ts";
import type { LastingEffect, RuleInForce } from "../../state/records.ts";
import { expectActions, resetComputed, updateWatching } from "../../state/rows.ts";
import { engineWork } from "../../state/work.ts";
import { relink } from "../../state/zones.ts";
import { isDormant } from "../durations.ts";
import { workingZoneOf } from "../listeners.ts";
import { applyCopies } from "./copies.ts";
import { inDependencyOrder, mayDependOnEachOther } from "./dependency.ts";
import { fromResolution, fromStatic, inLayerOrder, isInForce, type LayerEffect, wouldAffect } from "./effect.ts";
import { modifyAll } from "./modify.ts";

const NO_RULES: readonly RuleInForce[] = [];

/** Recomputes every characteristic that a continuous effect changes (CR 613). Other objects are not visited. */
export function applyLayers(game: Game): void {
  engineWork.layerPasses++;
  if (game.table.traits & Trait.BecomesCopy) applyCopies(game);
  const before = game.modified;
  for (const id of before) {
    if (!exists(game, id)) continue;
    clearStatus(game, id, Status.Modified);
    resetComputed(game, id);
  }
  const modified: Id[] = [];
  game.layersRead = Aspect.Effects;
  const effects = gather(game);

  let layers = layersIn(effects);
  if (layers & (1 << Layer.Control)) applyLayer(game, effects, Layer.Control, modified);
  settleControl(game, before);
  settleControl(game, modified);
  for (let layer = Layer.Type; layer <= Layer.Rules; layer++) {
    if ((layers & (1 << layer)) === 0) continue;
    applyLayer(game, effects, layer, modified);
    if (layer === Layer.Ability && addGranted(game, effects, modified)) layers = layersIn(effects);
  }
  game.rules = rulesInForce(game, effects);
  game.modified = modified.length === 0 ? NO_IDS : modified;
  settleObjects(game, before);
  settleObjects(game, modified);
  game.unsettled = true;
  game.version++;

  if (game.lasting.some((effect) => hasLapsed(game, effect))) {
    game.lasting = game.lasting.filter((effect) => !hasLapsed(game, effect));
    applyLayers(game);
  }
}

/** CR 611.2b. */
function hasLapsed(game: Game, { duration, frame }: LastingEffect): boolean {
  return typeof duration === "object" && duration !== null && !holds(game, duration.condition, frame);
}

function layersIn(effects: readonly LayerEffect[]): number {
  let layers = 0;
  for (const effect of effects) layers |= effect.changes.writtenLayers;
  return layers;
}

function gather(game: Game): LayerEffect[] {
  const effects: LayerEffect[] = [];
  for (const source of game.watching) {
    const zone = workingZoneOf(game, source);
    for (const origin of faceOf(game, source).statics) {
      if ((origin.zones & (1 << zone)) === 0) continue;
      addInOrder(effects, fromStatic(game, source, origin));
      game.layersRead |= origin.reads;
    }
  }
  for (const lasting of game.lasting) {
    if (isDormant(game, lasting)) {
      game.layersRead |= Aspect.Turn;
      continue;
    }
    const effect = fromResolution(lasting);
    addInOrder(effects, effect);
    // A rule in force finds out what it affects when it is asked.
    if (lasting.locked === null && effect.changes.writtenLayers !== 0) game.layersRead |= Aspect.Everything;
    if (typeof lasting.duration === "object" && lasting.duration !== null)
      game.layersRead |= aspectsRead(lasting.duration.condition);
  }
  return effects;
}

/** They mostly come in order, so this is far cheaper than a call to `sort`. */
function addInOrder(effects: LayerEffect[], effect: LayerEffect): void {
  let at = effects.length;
  for (; at > 0 && inLayerOrder(effects[at - 1] as LayerEffect, effect) > 0; at--)
    effects[at] = effects[at - 1] as LayerEffect;
  effects[at] = effect;
}

function applyLayer(game: Game, effects: readonly LayerEffect[], layer: Layer, modified: Id[]): void {
  const appliesHere = ({ changes }: LayerEffect) => (changes.writtenLayers & (1 << layer)) !== 0;
  if (!mayDependOnEachOther(effects, layer)) {
    for (const effect of effects) if (appliesHere(effect)) apply(game, effect, layer, modified);
    return;
  }
  const waiting = effects.filter(appliesHere);
  for (const effect of inDependencyOrder(game, waiting, layer)) apply(game, effect, layer, modified);
}

function apply(game: Game, effect: LayerEffect, layer: Layer, modified: Id[]): void {
  const affected = wouldAffect(game, effect);
  if (affected === null) return;
  effect.affected = affected;
  for (const id of affected) {
    if (!exists(game, id) || hasStatus(game, id, Status.Modified)) continue;
    setStatus(game, id, Status.Modified);
    modified.push(id);
  }
  modifyAll(game, effect, affected, layer);
}

/** Static abilities gained in layer 6 apply from there on. Says whether there were any. */
function addGranted(game: Game, effects: LayerEffect[], modified: Id[]): boolean {
  const count = effects.length;
  for (const id of modified) {
    const printed = faceOf(game, id).statics;
    for (const origin of profileOf(game, id).statics) {
      if (printed.includes(origin) || (origin.zones & (1 << zoneOf(game, id))) === 0) continue;
      effects.push(fromStatic(game, id, origin));
      game.layersRead |= origin.reads;
    }
  }
  if (effects.length === count) return false;
  applyLayer(game, effects.slice(count), Layer.Ability, modified);
  effects.sort(inLayerOrder);
  return true;
}

function rulesInForce(game: Game, effects: readonly LayerEffect[]): readonly RuleInForce[] {
  const rules: RuleInForce[] = [];
  for (const effect of effects) {
    if (effect.changes.rules.length === 0 || !isInForce(game, effect)) continue;
    const { affects, affected: locked, frame } = effect;
    for (const { kind, modification } of effect.changes.rules) {
      rules.push({ kind, modification, affects, locked, frame });
      if (kind === "mayPlay") game.moveCache.expectPermissions();
    }
  }
  return rules.length === 0 ? NO_RULES : rules;
}

/** A permanent with a new controller is summoning sick (CR 302.6) and out of combat (CR 506.4). */
function settleControl(game: Game, ids: readonly Id[]): void {
  for (const id of ids) {
    if (!isPermanent(game, id) || controllerOf(game, id) === read(game, id, Field.Holder)) continue;
    relink(game, id, controllerOf(game, id), Zone.Battlefield);
    setStatus(game, id, Status.SummoningSick);
    clearStatus(game, id, Status.InCombat);
  }
}

function settleObjects(game: Game, ids: readonly Id[]): void {
  for (const id of ids) {
    if (!exists(game, id)) continue;
    updateWatching(game, id);
    expectActions(game, id);
    if (!hasType(game, id, Type.Creature)) clearStatus(game, id, Status.InCombat);
  }
}
