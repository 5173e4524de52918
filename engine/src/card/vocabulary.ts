/** The closed word lists of the card schema. The engine turns each into bits by position. */

export const COLORS = ["white", "blue", "black", "red", "green"] as const;
export type Color = (typeof COLORS)[number];

export const CARD_TYPES = [
  "artifact",
  "battle",
  "creature",
  "enchantment",
  "instant",
  "kindred",
  "land",
  "planeswalker",
  "sorcery",
] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const SUPERTYPES = ["basic", "legendary", "snow", "world"] as const;
export type Supertype = (typeof SUPERTYPES)[number];

export const ZONES = ["library", "hand", "battlefield", "graveyard", "exile", "stack", "command"] as const;
export type ZoneName = (typeof ZONES)[number];

export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "main1",
  "beginCombat",
  "declareAttackers",
  "declareBlockers",
  "firstStrikeDamage",
  "combatDamage",
  "endCombat",
  "main2",
  "end",
  "cleanup",
] as const;
export type StepName = (typeof STEPS)[number];

/** Keywords that the rules code tests directly. At most 31, as they share one word of an object's row. */
export const FLAG_KEYWORDS = [
  "flying",
  "reach",
  "first strike",
  "double strike",
  "deathtouch",
  "lifelink",
  "trample",
  "vigilance",
  "haste",
  "menace",
  "defender",
  "hexproof",
  "shroud",
  "indestructible",
  "flash",
  "fear",
  "intimidate",
  "shadow",
  "horsemanship",
  "skulk",
  "infect",
  "wither",
  "changeling",
  "split second",
] as const;
export type FlagKeyword = (typeof FLAG_KEYWORDS)[number];

/** Yes-or-no changes to the rules for an object or a player. At most 31, like the flag keywords. */
export const RULE_FLAGS = [
  "cantAttack",
  "cantBlock",
  "cantBeBlocked",
  "mustAttack",
  "mustBlock",
  "mustBeBlocked",
  "mustBeBlockedByAll",
  "oneBlockerAtMost",
  "blocksAnyNumber",
  "attacksDespiteDefender",
  "assignsDamageByToughness",
  "doesntUntap",
  "cantActivate",
  "cantBeCountered",
  "cantBeRegenerated",
  "cantGainLife",
  "lifeCantChange",
  "noMaximumHandSize",
  "cantLose",
  "cantWin",
  "attacksOnlyPlayers",
  "skipsDrawStep",
  "cantAttackAlone",
  "cantBlockAlone",
  "assignsNoDamage",
  "mayAssignAsUnblocked",
  "attacksAsIfHasty",
  "skipsExtraTurns",
  "survivesWithoutLife",
] as const;
export type RuleFlag = (typeof RULE_FLAGS)[number];

/** In the order of the colours whose mana they give (CR 305.6). */
export const BASIC_LAND_TYPES = ["Plains", "Island", "Swamp", "Mountain", "Forest"] as const;

/** The casting keywords that an effect may give to spells as they are cast. */
export const GRANTED_TO_SPELLS = ["convoke", "delve", "improvise", "affinity", "casualty", "conspire", "replicate"];

/** Those that do their work as the permanent enters, and so mean nothing when an effect grants them afterwards. */
export const ENTERING_KEYWORDS: readonly unknown[] = [
  "amplify",
  "sunburst",
  "bloodthirst",
  "devour",
  "fading",
  "graft",
  "modular",
  "offspring",
  "ravenous",
  "read ahead",
  "riot",
  "squad",
  "tribute",
  "unleash",
  "vanishing",
];
