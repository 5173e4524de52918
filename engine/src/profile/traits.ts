/** Keywords that the rules test for themselves, too rare for a bit in every row. */
export enum Trait {
  Ascend = 1 << 0,
  Storied = 1 << 1,
  StartYourEngines = 1 << 2,
  Daybound = 1 << 3,
  Nightbound = 1 << 4,
  Devoid = 1 << 5,
  Phasing = 1 << 6,
  ReadAhead = 1 << 7,
  Reconfigure = 1 << 8,
  Echo = 1 << 9,
  /** The rest are things that a card may do, and are noted only for the whole table. */
  Chapters = 1 << 10,
  CountsLastTurn = 1 << 11,
  BecomesCopy = 1 << 12,
  Prepares = 1 << 13,
  Saddles = 1 << 14,
  OpeningHand = 1 << 15,
  Pairs = 1 << 16,
  Ventures = 1 << 17,
  Ring = 1 << 18,

  ChangesUntapping = 1 << 19,
  Battles = 1 << 20,
  CountsTurns = 1 << 21,
  Banding = 1 << 22,
  DayAndNight = Daybound | Nightbound,
  /** A state-based action waits for a trigger to leave the stack. */
  WaitsForTriggers = Chapters | Battles,
}

const BY_WORD = new Map<unknown, Trait>([
  ["ascend", Trait.Ascend],
  ["storied", Trait.Storied],
  ["start your engines!", Trait.StartYourEngines],
  ["daybound", Trait.Daybound],
  ["nightbound", Trait.Nightbound],
  ["devoid", Trait.Devoid],
  ["phasing", Trait.Phasing],
  ["read ahead", Trait.ReadAhead],
  ["reconfigure", Trait.Reconfigure],
  ["echo", Trait.Echo],
  ["chapter", Trait.Chapters],
  ["spellsLastTurn", Trait.CountsLastTurn],
  ["lifeLostLastTurn", Trait.CountsLastTurn],
  ["day", Trait.CountsLastTurn],
  ["night", Trait.CountsLastTurn],
  ["copy", Trait.BecomesCopy],

  ["prepared", Trait.Prepares],
  ["saddled", Trait.Saddles],
  ["openingHand", Trait.OpeningHand],
  ["pair", Trait.Pairs],
  ["banding", Trait.Banding],
  ["turnsTaken", Trait.CountsTurns],
  ["defense", Trait.Battles],
  ["untaps", Trait.ChangesUntapping],
  ["untapLimit", Trait.ChangesUntapping],
  ["venture", Trait.Ventures],
  ["initiative", Trait.Ventures],
  ["ringTempts", Trait.Ring],
]);

/** The traits of these words of the schema: keywords, kinds, events and designations. */
export const traitBits = (words: readonly unknown[]): number =>
  words.reduce<number>((bits, word) => bits | (BY_WORD.get(word) ?? 0), 0);
