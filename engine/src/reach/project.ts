import { LRUCache } from "lru-cache";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { lifeOf } from "../state/seats.ts";
import { Branches } from "./branches.ts";
import type { Cause, Certainty } from "./cause.ts";
import { reachCounters } from "./counters.ts";
import { heightOf } from "./node-reach.ts";
import { playOut } from "./play-out.ts";
import { workbenchFor } from "./scratch.ts";

/** `certain` holds whatever is chosen, and whatever the hidden cards are. */
export type Fate = "certain" | "possible";

export interface PlayerFate {
  /** The least and the most, over the branches. */
  readonly life: { readonly min: number; readonly max: number };
  readonly loses: Fate | null;
}

/** What is left if everyone passes until the stack is empty. It is cached and shared: change nothing in it. */
export interface Projection {
  /** The permanents that leave the battlefield and the entries that fail to resolve. The others have no key. */
  readonly doomed: ReadonlyMap<Id, Fate>;
  /** By seat. */
  readonly players: readonly PlayerFate[];
  /** `exact` if there is one way for it to go; otherwise the first reason that there are more. */
  readonly certainty: Certainty;
  /** False if hidden cards or the limit could do more than is listed. What is `certain` holds even so. */
  readonly complete: boolean;
  /** The masked game at the end of the first branch, in which options are taken and unless costs go unpaid. */
  readonly board: Game;
}

export interface ProjectionOptions {
  readonly viewer: Seat;
  /** A stack entry to counter first. One that can't be countered stays. */
  readonly countered?: Id;
}

const projections = new LRUCache<string, Projection>({ max: 64 });

const serials = new WeakMap<Game, number>();
let gamesSeen = 0;

/** A `Game` is used again for other games, but its counts only grow. Steps pass without either. */
function keyOf(game: Game, { viewer, countered = NONE }: ProjectionOptions): string {
  if (!serials.has(game)) serials.set(game, ++gamesSeen);
  return `${serials.get(game)} ${game.version} ${game.interruptions} ${game.turn} ${game.step} ${game.outcome} ${viewer} ${countered}`;
}

/** Plays the stack out, with state-based actions and new triggers, as far as `viewer` can tell. See `docs/reach.md`. */
export function projectStack(state: Game, options: ProjectionOptions): Projection {
  const key = keyOf(state, options);
  reachCounters.projectionCalls++;
  let projection = projections.get(key);
  if (projection !== undefined) reachCounters.projectionHits++;
  else {
    projection = project(state, options);
    projections.set(key, projection);
  }
  return projection;
}

function project(state: Game, { viewer, countered = NONE }: ProjectionOptions): Projection {
  if (countered !== NONE) heightOf(state, countered);
  const { masked, scratch } = workbenchFor(state, viewer);
  const branches = new Branches();
  const first = playOut(scratch.copyFrom(masked), masked, branches, countered);
  const board = scratch.copy();
  const lives = Array.from({ length: state.seats }, (_, seat) => ({
    min: lifeOf(board, seat),
    max: lifeOf(board, seat),
  }));
  const possible = new Set(first.maybeGone);
  let certain = first.surelyGone;
  let doubt = first.doubt;
  let firstFork: Cause | null = null;
  for (let cause = branches.next(); cause !== null; cause = branches.next()) {
    const ending = playOut(scratch.copyFrom(masked), masked, branches, countered);
    const gone = new Set(ending.surelyGone);
    certain = certain.filter((id) => gone.has(id));
    for (const id of ending.maybeGone) possible.add(id);
    for (const [seat, life] of lives.entries()) {
      life.min = Math.min(life.min, lifeOf(scratch, seat));
      life.max = Math.max(life.max, lifeOf(scratch, seat));
    }
    doubt ??= ending.doubt;
    firstFork ??= cause;
  }

  const doomed = new Map<Id, Fate>();
  for (const id of possible) doomed.set(id, "possible");
  for (const id of certain) doomed.set(id, "certain");
  const players = lives.map((life, seat) => ({ life, loses: doomed.get(seat) ?? null }));
  for (const seat of lives.keys()) doomed.delete(seat);
  return { doomed, players, certainty: (doubt ?? firstFork)?.certainty ?? "exact", complete: doubt === null, board };
}
