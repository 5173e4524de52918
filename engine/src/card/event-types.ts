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
  /** player activated an ability of subject that is not a mana ability; other is the ability; amount is 1 for a loyalty ability. */
  "activate",
  /** player tapped subject for mana; amount has a bit for each type that it produced. */
  "tapForMana",
  /** player cycled subject, which is where the discard put it; amount is the X. */
  "cycle",
  /** subject became a target of other, which player controls. */
  "target",
  /** player made subject, a copy of a spell or ability. */
  "copy",
  /** player committed a crime with subject (CR 700.13). */
  "crime",
  /** subject, a spell or ability of player's, resolved. */
  "resolve",
  /** subject, a spell or ability of player's, was countered. */
  "counter",
  /** subject attacks other; player controls subject. */
  "attack",
  /** subject blocks other: once for each pair. */
  "block",
  /** The same from the other side: subject became blocked by other. */
  "blockedBy",
  /** subject, an attacker, became blocked by amount creatures. */
  "blocked",
  /** subject, an attacker, was not blocked. */
  "unblocked",
  /** subject dealt amount damage to other; player controls subject. */
  "damage",
  /** player did this to the card or permanent subject. */
  "draw",
  "discard",
  "mill",
  "sacrifice",
  /** player gained or lost amount life. */
  "gainLife",
  "loseLife",
  /** subject, which player controls, did this. */
  "tap",
  "untap",
  "destroy",
  "turnFaceUp",
  "phaseIn",
  "explore",
  "connive",
  "exert",
  /** amount counters of the kind `counter` were put on subject, `from` the stack if by an effect, by the player other. */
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
  /** player unlocked the door numbered amount of subject; and if it was the last, fully unlocked it. */
  "unlock",
  "fullyUnlock",
  /** subject exploited other. */
  "exploit",

  /** player created the token subject, or would create amount tokens like it. */
  "createTokens",
  /** player is about to draw amount cards (CR 121.2a). */
  "drawCards",
  /** player did this. */
  "scry",
  "surveil",
  "shuffle",
  "proliferate",
  "winFlip",
  "loseFlip",
  "rollDie",
  "lose",
  /** player searched their own library. */
  "search",
  /** player revealed subject. */
  "reveal",
  /** `step` began in player's turn. */
  "step",
  /** Nothing happened, but the pattern's `while` holds: a state trigger (CR 603.8). */
  "state",
  /** player put a sticker on subject. No supported card does (CR 123). */
  "sticker",
] as const;
export type EventType = (typeof EVENT_TYPES)[number];
