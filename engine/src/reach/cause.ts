import type { Seat } from "../state/ids.ts";

/** `exact`, or why not: someone has yet to choose, a card is hidden, chance decides, or there are too many branches. */
export type Certainty = "exact" | "choice" | "hidden" | "chance" | "limit";

/** Why something is not exact. */
export interface Cause {
  readonly certainty: Exclude<Certainty, "exact">;
  readonly chooser: Seat | null;
}

export const HIDDEN: Cause = { certainty: "hidden", chooser: null };
export const CHANCE: Cause = { certainty: "chance", chooser: null };
export const LIMIT: Cause = { certainty: "limit", chooser: null };
