import type { Id } from "./ids.ts";

/** Watches a resolution on a scratch copy, for reach. */
export interface Recorder {
  /** The characteristics of a masked card were read. */
  readHidden(id: Id): void;
}
