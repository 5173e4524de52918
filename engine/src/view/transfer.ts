import { loadState, type SavedState, saveState } from "../save/state.ts";
import type { Situation } from "./situation.ts";

/** A situation as data that survives `structuredClone`, for a worker. */
export type PackedSituation = Omit<Situation, "snapshot"> & { readonly snapshot: SavedState };

export const packSituation = (situation: Situation): PackedSituation => ({
  ...situation,
  snapshot: saveState(situation.snapshot),
});

export const unpackSituation = (packed: PackedSituation): Situation => ({
  ...packed,
  snapshot: loadState(packed.snapshot),
});
