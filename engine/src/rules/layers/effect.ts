import type { Modification, Selector } from "../../card/index.ts";
import { Changes } from "../../profile/changes.ts";
import type { Static } from "../../profile/continuous.ts";
import { once } from "../../profile/once.ts";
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
  readonly changes: Changes;
  readonly defining: boolean;
  readonly timestamp: number;
  readonly frame: Frame;
  /** Once it starts to apply, it keeps these through the later layers (CR 613.6). */
  affected: readonly Id[] | null;
}

export function fromStatic(game: Game, source: Id, origin: Static): LayerEffect {
  const { affects, changes, defining } = origin;
  const frame = frameOf(game, source);
  return {
    origin,
    affects,
    changes,
    defining,
    timestamp: read(game, source, Field.Timestamp),
    frame,
    affected: null,
  };
}

const changesOf = once((modifications: readonly Modification[]) => new Changes(modifications, false));

export function fromResolution({ affects, modifications, timestamp, frame, locked }: LastingEffect): LayerEffect {
  const changes = changesOf(modifications);
  return {
    origin: null,
    affects,
    changes,
    defining: false,
    timestamp,
    frame: changes.readsFrame ? frame.copy() : frame,
    affected: locked,
  };
}

/** Whether it applies, with the layers as far as they have gone. */
export function isInForce(game: Game, { origin, frame, affected }: LayerEffect): boolean {
  if (origin === null) return true;
  frame.controller = frame.actor = controllerOf(game, frame.source);
  if (affected !== null) return true;
  const { condition } = origin;
  const profile = profileOf(game, frame.source);
  return profile.statics.includes(origin) && (condition === null || holds(game, condition, frame));
}

/** What it would affect if it applied now; null if it would not apply. */
export function wouldAffect(game: Game, effect: LayerEffect): readonly Id[] | null {
  return isInForce(game, effect) ? (effect.affected ?? select(game, effect.affects, effect.frame)) : null;
}

/** Characteristic-defining abilities first (CR 613.3), then by timestamp (CR 613.7). */
export const inLayerOrder = (a: LayerEffect, b: LayerEffect): number =>
  a.defining === b.defining ? a.timestamp - b.timestamp : a.defining ? -1 : 1;
