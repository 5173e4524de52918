import {
  CARD_TYPES,
  type CardType,
  COLORS,
  type Color,
  FLAG_KEYWORDS,
  RULE_FLAGS,
  type RuleFlag,
  SUPERTYPES,
  type Supertype,
} from "../card/vocabulary.ts";

/** The schema's word lists as bits, each in its list's order. */

export enum Type {
  Artifact = 1 << 0,
  Battle = 1 << 1,
  Creature = 1 << 2,
  Enchantment = 1 << 3,
  Instant = 1 << 4,
  Kindred = 1 << 5,
  Land = 1 << 6,
  Planeswalker = 1 << 7,
  Sorcery = 1 << 8,
  Basic = 1 << 9,
  Legendary = 1 << 10,
  Snow = 1 << 11,
  World = 1 << 12,
  /** A card whose identity is masked. */
  Unknown = 1 << 13,
  CardTypes = Basic - 1,
  Permanent = Artifact | Battle | Creature | Enchantment | Land | Planeswalker,
}

export enum Keyword {
  Flying = 1 << 0,
  Reach = 1 << 1,
  FirstStrike = 1 << 2,
  DoubleStrike = 1 << 3,
  Deathtouch = 1 << 4,
  Lifelink = 1 << 5,
  Trample = 1 << 6,
  Vigilance = 1 << 7,
  Haste = 1 << 8,
  Menace = 1 << 9,
  Defender = 1 << 10,
  Hexproof = 1 << 11,
  Shroud = 1 << 12,
  Indestructible = 1 << 13,
  Flash = 1 << 14,
  Fear = 1 << 15,
  Intimidate = 1 << 16,
  Shadow = 1 << 17,
  Horsemanship = 1 << 18,
  Skulk = 1 << 19,
  Infect = 1 << 20,
  Wither = 1 << 21,
  Changeling = 1 << 22,
  SplitSecond = 1 << 23,
}

export enum Rule {
  CantAttack = 1 << 0,
  CantBlock = 1 << 1,
  CantBeBlocked = 1 << 2,
  MustAttack = 1 << 3,
  MustBlock = 1 << 4,
  MustBeBlocked = 1 << 5,
  MustBeBlockedByAll = 1 << 6,
  OneBlockerAtMost = 1 << 7,
  BlocksAnyNumber = 1 << 8,
  AttacksDespiteDefender = 1 << 9,
  AssignsDamageByToughness = 1 << 10,
  DoesntUntap = 1 << 11,
  CantActivate = 1 << 12,
  CantBeCountered = 1 << 13,
  CantBeRegenerated = 1 << 14,
  CantGainLife = 1 << 15,
  LifeCantChange = 1 << 16,
  NoMaximumHandSize = 1 << 17,
  CantLose = 1 << 18,
  CantWin = 1 << 19,
  AttacksOnlyPlayers = 1 << 20,
  SkipsDrawStep = 1 << 21,
  CantAttackAlone = 1 << 22,
  CantBlockAlone = 1 << 23,
  AssignsNoDamage = 1 << 24,
  MayAssignAsUnblocked = 1 << 25,
  AttacksAsIfHasty = 1 << 26,
  SkipsExtraTurns = 1 << 27,
  SurvivesWithoutLife = 1 << 28,
}

/** Colours, and with `Colorless` the types of mana. */
export enum Mana {
  White = 1 << 0,
  Blue = 1 << 1,
  Black = 1 << 2,
  Red = 1 << 3,
  Green = 1 << 4,
  Colorless = 1 << 5,
  Colored = Colorless - 1,
  Any = Colored | Colorless,
  /** Not a type: the mark of mana from a snow source, which is all that {S} asks for. */
  Snow = 1 << 12,
}

export const MANA_LETTERS = "WUBRGC";

function bitsOf(words: readonly string[] | undefined, all: readonly string[]): number {
  let bits = 0;
  for (const word of words ?? []) if (all.includes(word)) bits |= 1 << all.indexOf(word);
  return bits;
}

const TYPE_WORDS = [...CARD_TYPES, ...SUPERTYPES];

export const typeBits = (types: readonly (CardType | Supertype)[] | undefined): number => bitsOf(types, TYPE_WORDS);
export const colorBits = (colors: readonly Color[] | undefined): number => bitsOf(colors, COLORS);
export const manaTypeNamed = (name: Color | "colorless"): number =>
  name === "colorless" ? Mana.Colorless : colorBits([name]);
export const ruleBit = (rule: RuleFlag): number => 1 << RULE_FLAGS.indexOf(rule);

/** Keywords that are not flags give no bit. */
export const keywordBits = (keywords: readonly string[] | undefined): number => bitsOf(keywords, FLAG_KEYWORDS);
export const keywordBit = (keyword: string): number => keywordBits([keyword]);

/** The words of a list whose bits are set. */
export const wordsOf = <Word>(bits: number, all: readonly Word[]): Word[] =>
  all.filter((_, index) => (bits & (1 << index)) !== 0);
export const typeWords = (bits: number): (CardType | Supertype)[] => wordsOf(bits, TYPE_WORDS);

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A bit for each subtype, by its spelling. Lists that share no bit share no subtype, which spares comparing strings. */
export const subtypeHints = (subtypes: readonly string[]): number =>
  subtypes.reduce(
    (hints, name) => hints | (1 << ([...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 30)),
    0,
  );
