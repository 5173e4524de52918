import * as z from "zod";
import { designation } from "./designation.ts";
import { condition, counter, flag, optional, selector, step, zone } from "./node.ts";

/** What triggers, replacements, turn history and observers all speak of. Each comment gives the event's parts. */
export const EVENT_TYPES = [
  /** subject moved `from` `to`, not onto the battlefield; player controlled it. Dying is battlefield to graveyard. */
  "move",
  /** subject entered the battlefield `from`, under player's control. */
  "enter",
  /** player cast subject `from`. */
  "cast",
  /** player played the land subject. */
  "play",
  /** player activated an ability of subject that is not a mana ability; other is the ability. */
  "activate",
  /** subject became a target of other, which player controls. */
  "target",
  /** subject, a spell or ability of player's, resolved. */
  "resolve",
  /** subject, a spell or ability of player's, was countered. */
  "counter",
  /** subject attacks other; player controls subject. */
  "attack",
  /** subject blocks other: once for each pair. */
  "block",
  /** subject, an attacker, became blocked by amount creatures. */
  "blocked",
  /** subject, an attacker, was not blocked. */
  "unblocked",
  /** subject dealt amount damage to other; player controls subject. */
  "damage",
  /** player did this to the card or permanent subject. */
  "draw",
  "discard",
  "sacrifice",
  /** player gained or lost amount life. */
  "gainLife",
  "loseLife",
  /** subject, which player controls, did this. */
  "tap",
  "untap",
  "destroy",
  "turnFaceUp",
  "explore",
  "connive",
  /** amount counters of the kind `counter` were put on subject. */
  "putCounters",
  /** amount counters of the kind `counter` were removed from subject. */
  "removeCounters",
  /** subject, a Saga, reached the chapter numbered amount. */
  "chapter",
  /** subject, a player or a permanent, was given the designation `designation`, at the level amount. */
  "designate",
  /** subject transformed, and now shows its new face. */
  "transform",
  /** subject crewed or saddled other. */
  "crew",
  "saddle",
  /** subject exploited other. */
  "exploit",

  /** player creates amount tokens. */
  "createTokens",
  /** player did this. */
  "scry",
  "surveil",
  "shuffle",
  "proliferate",
  "winFlip",
  "loseFlip",
  "rollDie",
  "lose",
  /** player revealed subject. */
  "reveal",
  /** `step` began in player's turn. */
  "step",
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** Matches an event whose parts are among those named. */
export const eventPattern = z.strictObject({
  on: z.enum(EVENT_TYPES),
  subject: optional(selector),
  other: optional(selector),
  player: optional(selector),
  from: optional(zone),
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
  /** Once for all simultaneous matches: "one or more". `eventAmount` is their total. */
  batch: flag,
});
export type EventPattern = z.infer<typeof eventPattern>;
