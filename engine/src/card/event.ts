import * as z from "zod";
import { EVENT_TYPES } from "./event-types.ts";
import { condition, counter, designation, flag, optional, selector, step, zone } from "./node.ts";

/** Matches an event whose parts are among those named. */
export const eventPattern = z.strictObject({
  on: z.enum(EVENT_TYPES),
  subject: optional(selector),
  other: optional(selector),
  /** Either its subject or its other part. */
  either: optional(selector),
  player: optional(selector),
  from: optional(zone),
  notFrom: optional(zone),
  /** The subject's, and so whose library, hand or graveyard it moved between. */
  owner: optional(selector),
  to: optional(zone),
  step: optional(step),
  combat: optional(z.boolean()),
  counter: optional(counter),
  designation: optional(designation),
  /** Holds as the event happens. Unlike an intervening "if", it is not checked again. */
  while: optional(condition),
  /** The chapter, or the level of a designation. */
  level: optional(z.int().min(1)),
  /** Only the nth match of its player in a turn: "your second spell each turn". */
  nth: optional(z.int().min(1)),
  /** Only the first match in a turn, whoever's it is. */
  first: flag,
  /** The least amount that matches. With `batch`, of the total. */
  atLeast: optional(z.int().min(1)),

  /** In this turn's history, only since that step last began. */
  since: optional(step),
  /** In this turn's history, only casts before the one that triggered the ability. */
  earlier: flag,
  /** Triggers once for each unit of the amount: "whenever a counter is put on". */
  perUnit: flag,
  /** Once for all simultaneous matches: "one or more". `eventAmount` is their total. */
  batch: flag,
});
export type EventPattern = z.infer<typeof eventPattern>;
