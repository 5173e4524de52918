import type { EventType } from "../card/event-types.ts";
import type { Modification } from "../card/index.ts";
import type { Profile } from "../profile/profile.ts";
import type { Frame } from "./frame.ts";
import { type Id, NONE, type Seat } from "./ids.ts";
import type { Zone } from "./layout.ts";

/** How an object arrives in its new zone. */
export interface Placement {
  readonly controller?: Seat;
  readonly tapped?: boolean;
  readonly attacks?: Id;
  readonly attachedTo?: Id;
  readonly faceDown?: boolean;
  /** The face that is up, when not the front. */
  readonly face?: Profile;
  /** With its back face up, or else not at all (CR 712.14a). */
  readonly transformed?: boolean;
  /** The door of a Room that was cast, from 1. */
  readonly door?: number;
  readonly counters?: readonly (readonly [kind: string, amount: number])[];
  /** In a library: the top when left out. A number counts from the top, from 1. */
  readonly position?: "bottom" | "shuffled" | number;
  /** A continuous effect that begins as it enters (CR 611.2e). */
  readonly becomes?: { readonly modifications: readonly Modification[]; readonly frame: Frame };
  /** The spell that the permanent was (CR 400.7d). */
  readonly spell?: Frame;
}

/** Every field of a placement, so that the many reads of a move meet one shape. Set fields only while it is new. */
export class Arrival implements Required<Record<keyof Placement, unknown>> {
  controller: Placement["controller"];
  face: Placement["face"];
  tapped: Placement["tapped"] = undefined;
  attacks: Placement["attacks"] = undefined;
  attachedTo: Placement["attachedTo"] = undefined;
  faceDown: Placement["faceDown"] = undefined;
  transformed: Placement["transformed"] = undefined;
  door: Placement["door"] = undefined;
  counters: Placement["counters"] = undefined;
  position: Placement["position"] = undefined;
  spell: Placement["spell"] = undefined;
  becomes: Placement["becomes"] = undefined;

  constructor(controller?: Seat, face?: Profile) {
    this.controller = controller;
    this.face = face;
  }
}

export const inOneShape = (placement: Placement): Placement =>
  placement instanceof Arrival ? placement : Object.assign(new Arrival(), placement);

export const AS_IT_IS: Placement = new Arrival();

/** `card/event-types.ts` says what the parts mean for each type. Replacements edit an event; once it has happened, nothing does. */
export class GameEvent {
  on: EventType;
  subject: Id;
  other: Id;
  player: Seat;
  amount: number;
  from: Zone | typeof NONE = NONE;
  /** Set in every change of zone, whatever its type says of the cause. */
  to: Zone | typeof NONE = NONE;
  /** The kind of counter, the step that began, `"combat"` or `"unpreventable"` for damage, or `"damage"` for life lost to it. */
  detail = "";
  /** Only until the move happens. */
  placement: Placement = AS_IT_IS;

  constructor(on: EventType, subject: Id, other: Id, player: Seat, amount: number) {
    this.on = on;
    this.subject = subject;
    this.other = other;
    this.player = player;
    this.amount = amount;
  }

  copy(): GameEvent {
    const copy = new GameEvent(this.on, this.subject, this.other, this.player, this.amount);
    copy.from = this.from;
    copy.to = this.to;
    copy.detail = this.detail;
    return copy;
  }
}
