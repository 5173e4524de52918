import type { GameEvent } from "./event.ts";
import { type Id, NO_IDS, NONE, type Seat } from "./ids.ts";

/** What an instruction or a cost did. Results form a list, latest first. */
export interface Result {
  readonly kind: string;
  readonly ids: readonly Id[];
  readonly amount: number;
  readonly earlier: Result | null;
}

const NO_TARGETS: readonly (readonly Id[])[] = [];
export const NOTHING_PAID: readonly string[] = [];

/**
 * What the words of an ability refer to: its source, its controller, its X, its targets, what it has done so far.
 * A frame held by the state is never changed: whoever runs instructions takes a copy.
 */
export class Frame {
  source: Id;
  controller: Seat;
  /** Who carries out an instruction that names nobody. */
  actor: Seat;
  /** The spell or ability itself, which is never among its own choices or targets (CR 115.5). */
  entry: Id = NONE;
  x = 0;
  modes: readonly number[] = NO_IDS;
  /** By target id. */
  targets: readonly (readonly Id[])[] = NO_TARGETS;
  /** Pairs of a target and its share of a divided amount (CR 601.2d). */
  shares: readonly number[] = NO_IDS;
  /** The names of the optional and alternative costs paid, once for each time. */
  paid: readonly string[] = NOTHING_PAID;
  event: GameEvent | null = null;
  results: Result | null = null;
  /** New objects that the ability may find after a change of zone (CR 400.7e, 400.7j). */
  trail: readonly Id[] = NO_IDS;
  each: Id = NONE;
  dealer: Id = NONE;
  /** Whether the last instruction happened. */
  did = false;
  /** The option of `addMana` that the payer has settled on. */
  manaOption: number = NONE;

  constructor(source: Id, controller: Seat) {
    this.source = source;
    this.controller = controller;
    this.actor = controller;
  }

  copy(): Frame {
    const copy = new Frame(this.source, this.controller);
    copy.actor = this.actor;
    copy.entry = this.entry;
    copy.x = this.x;
    copy.modes = this.modes;
    copy.targets = this.targets;
    copy.shares = this.shares;
    copy.paid = this.paid;
    copy.event = this.event;
    copy.results = this.results;
    copy.trail = this.trail;
    copy.each = this.each;
    copy.did = this.did;
    return copy;
  }

  record(kind: string, ids: readonly Id[], amount: number): void {
    this.results = { kind, ids, amount, earlier: this.results };
  }

  resultOf(kind: string): Result | null {
    let result = this.results;
    while (result !== null && result.kind !== kind) result = result.earlier;
    return result;
  }
}
