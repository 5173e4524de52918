import type { Ability, EventPattern, Of } from "../card/index.ts";
import { Zone } from "../state/layout.ts";
import { zoneNamed } from "../state/zones.ts";
import { typeBits } from "./bits.ts";
import { type FullPattern, inFull } from "./full-pattern.ts";

/** One event that a triggered or replacement ability waits for. */
export interface Listener<Kind extends "triggered" | "replacement"> {
  readonly ability: Of<Ability, Kind>;
  readonly pattern: FullPattern;
  readonly on: EventPattern["on"];
  /** It concerns only its own object, and so is found from the event instead of `Game.watching`. */
  readonly own: boolean;
  readonly zone: Zone;
  readonly looksBack: boolean;
  /** A permanent that enters with none of these types cannot match. 0 where any could. */
  readonly entrantTypes: number;
}

/** CR 603.10a. */
export function looksBack({ on, from }: EventPattern): boolean {
  return on === "sacrifice" || on === "destroy" || (on === "move" && (from === "battlefield" || from === "graveyard"));
}

const entrantTypes = ({ on, subject }: EventPattern) =>
  on === "enter" && typeof subject === "object" && subject.kind === "all" ? typeBits(subject.filter.types) : 0;

export function listenFor<Kind extends "triggered" | "replacement">(
  ability: Of<Ability, Kind>,
  pattern: EventPattern,
  zone: Of<Ability, "triggered">["zone"],
): Listener<Kind> {
  return {
    ability,
    pattern: inFull(pattern),
    on: pattern.on,
    own: pattern.subject === "self",
    // A card haunts from exile (CR 702.55c).
    zone: pattern.subject === "haunted" ? Zone.Exile : zone === undefined ? Zone.Battlefield : zoneNamed(zone),
    looksBack: looksBack(pattern),
    entrantTypes: entrantTypes(pattern),
  };
}
