export type { Certainty } from "./cause.ts";
export { ReachCheck } from "./check.ts";
export { reachCounters } from "./counters.ts";
export { isOfKind, type ReachKind } from "./kind.ts";
export { stackEntryNodeReach } from "./node-reach.ts";
export { type Fate, type PlayerFate, type Projection, type ProjectionOptions, projectStack } from "./project.ts";
export type { NodeReach } from "./transcript.ts";
