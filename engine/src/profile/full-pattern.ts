import type { EventPattern } from "../card/index.ts";
import { once } from "./once.ts";

/** A pattern with every field present. Cards' own patterns come in too many shapes for V8 to read them quickly. */
export type FullPattern = EventPattern & { readonly isFull: true };

const BLANK: Record<keyof EventPattern, undefined> = {
  on: undefined,
  subject: undefined,
  other: undefined,
  either: undefined,
  player: undefined,
  from: undefined,
  notFrom: undefined,
  owner: undefined,
  to: undefined,
  step: undefined,
  combat: undefined,
  counter: undefined,
  designation: undefined,
  while: undefined,
  level: undefined,
  nth: undefined,
  first: undefined,
  atLeast: undefined,
  since: undefined,
  earlier: undefined,
  perUnit: undefined,
  batch: undefined,
};

export const inFull = once(
  (pattern: EventPattern): FullPattern => Object.assign({ ...BLANK, isFull: true as const }, pattern) as FullPattern,
);
