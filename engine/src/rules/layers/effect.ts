import type { Modification, Selector } from "../../card/index.ts";
import { layersOf, type Static } from "../../profile/continuous.ts";
import { holds } from "../../query/condition.ts";
import { select } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { Field } from "../../state/layout.ts";
import { controllerOf, profileOf, read } from "../../state/objects.ts";
import type { LastingEffect } from "../../state/records.ts";
import { frameOf } from "../listeners.ts";

/** A continuous effect, for one pass of the layers. */
export interface LayerEffect {
  /** The ability that makes it, unless a resolution did. */
  readonly origin: Static | null;
  readonly affects: Selector;
  readonly modifications: readonly Modification[];
  readonly defining: boolean;
  readonly layers: number;
  readonly timestamp: number;
  readonly frame: Frame;
  /** Once it starts to apply, it keeps these through the later layers (CR 613.6). */
  affected: readonly Id[] | null;
}

export function fromStatic(game: Game, source: Id, origin: Static): LayerEffect {
  const { affects, modifications, defining } = origin.ability;
  const frame = frameOf(game, source);
  return {
    origin,
    affects,
    modifications,
    defining: defining === true,
    layers: origin.layers,
    timestamp: read(game, source, Field.Timestamp),
    frame,
    affected: null,
  };
}

export function fromResolution({ affects, modifications, timestamp, frame, locked }: LastingEffect): LayerEffect {
  return {
    origin: null,
    affects,
    modifications,
    defining: false,
    layers: layersOf(modifications, false),
    timestamp,
    frame: frame.copy(),
    affected: locked,
  };
}

/** Whether it applies, with the layers as far as they have gone. */
export function isInForce(game: Game, { origin, frame, affected }: LayerEffect): boolean {
  if (origin === null) return true;
  frame.controller = frame.actor = controllerOf(game, frame.source);
  if (affected !== null) return true;
  const { condition } = origin.ability;
  return (
    profileOf(game, frame.source).statics.includes(origin) && (condition === undefined || holds(game, condition, frame))
  );
}

/** What it would affect if it applied now; null if it would not apply. */
export function wouldAffect(game: Game, effect: LayerEffect): readonly Id[] | null {
  return isInForce(game, effect) ? (effect.affected ?? select(game, effect.affects, effect.frame)) : null;
}

/** Characteristic-defining abilities first (CR 613.3), then by timestamp (CR 613.7). */
export const inLayerOrder = (a: LayerEffect, b: LayerEffect): number =>
  Number(b.defining) - Number(a.defining) || a.timestamp - b.timestamp;
