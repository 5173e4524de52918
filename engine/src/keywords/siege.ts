import type { Ability } from "../card/ability.ts";
import { DID, hasCounter, may, not, onlyIf, when } from "./parts.ts";

/** What every Siege has without saying so (CR 310.11b). */
export const SIEGE_ABILITIES: readonly Ability[] = [
  { kind: "alternativeCost", name: "defeated", cost: {}, from: "exile", offered: true, becomes: "transformed" },
  when(
    { on: "removeCounters", subject: "self", counter: "defense", while: not(hasCounter("defense")) },
    { kind: "exile", what: "self" },
    onlyIf(DID, may({ kind: "cast", what: "self", using: "defeated" })),
  ),
];
