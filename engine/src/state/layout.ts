/** The columns of an object's row in `Game.cells`. */
export enum Field {
  Id,
  Zone,
  Next,
  Previous,
  /** The seat whose zone list holds it. */
  Holder,
  Owner,
  /** The profile of the physical card or token. */
  Card,
  /** Tells physical cards apart through shuffles. As secret as `Card`. */
  Serial,
  /** The profile of its copiable values: its face that is up (CR 707.2). */
  Face,
  /** Its latest row of last known information. In such a row, the one before. */
  Ghost,
  /** In a row of last known information: the id that it remembers. */
  Remembers,

  // Computed by the layers.
  Profile,
  Controller,
  Types,
  Colors,
  Keywords,
  Rules,
  Power,
  Toughness,

  BaseController,
  Timestamp,
  ArrivedOnTurn,
  /** A bit for each seat that knows which card this is. */
  KnownBy,
  Status,
  AttachedTo,
  /** The player or permanent that it attacks. */
  Attacks,
  Damage,
  RegenerationShields,
  PlusOneCounters,
  Loyalty,
  /** What all of its counters add up to. */
  CounterPower,
  CounterToughness,
}

export enum Row {
  Shift = 5,
  Size = 1 << Shift,
}

/** The first seven are in the order of the schema's `ZONES`. */
export enum Zone {
  Library,
  Hand,
  Battlefield,
  Graveyard,
  Exile,
  Stack,
  Command,
  PhasedOut,
  /** Ceased to exist, or last known information: readable until the turn ends. */
  Gone,
  /** A slot to be used again. */
  Free,
  Player,
}

export enum Status {
  Tapped = 1 << 0,
  Attacking = 1 << 1,
  Blocking = 1 << 2,
  Blocked = 1 << 3,
  /** A token, a copy of a spell, an emblem or an ability: anything that is not a card. */
  Token = 1 << 4,
  FaceDown = 1 << 5,
  SummoningSick = 1 << 6,
  Deathtouched = 1 << 7,
  StruckFirst = 1 << 8,
  SkipsUntap = 1 << 9,
  ActivatedAbility = 1 << 10,
  TriggeredAbility = 1 << 11,
  HasNotes = 1 << 12,
  /** It is in `Game.watching`. */
  Watching = 1 << 13,
  /** It is in `Game.modified`. */
  Modified = 1 << 14,
  /** It phased out with what it is attached to (CR 702.26g). */
  PhasedOutIndirectly = 1 << 15,
  /** Last known information from the battlefield. */
  WasPermanent = 1 << 16,
  /** And from the stack. */
  WasSpell = 1 << 17,
  Ability = ActivatedAbility | TriggeredAbility,
  InCombat = Attacking | Blocking | Blocked | StruckFirst,
}

/** The columns of a seat's block in `Game.seatCells`. */
export enum SeatField {
  /** These three hold a cell for each zone. */
  First = 0,
  Last = 10,
  Count = 20,
  /** A cell for each type of mana. */
  Pool = 30,
  Life = 36,
  LandsPlayed,
  Mulligans,
  KeptHand,
  DrewFromEmptyLibrary,
  Lost,
  Size,
}

/** In the order of the schema's `STEPS`. */
export enum Step {
  Untap,
  Upkeep,
  Draw,
  Main1,
  BeginCombat,
  DeclareAttackers,
  DeclareBlockers,
  FirstStrikeDamage,
  CombatDamage,
  EndCombat,
  Main2,
  End,
  Cleanup,
}

/** What `advance` does next. Between two stages the game is at a clean point, and a copy of it plays on. */
export enum Stage {
  Mulligan,
  StepStart,
  /** State-based actions and triggers, before a player gets priority (CR 117.5). */
  Settle,
  Priority,
  Resolve,
  StepEnd,
  Over,
}

/** The parts of the state that a continuous effect can depend on. */
export enum Aspect {
  /** The set of continuous effects itself, and anything that resets an object's computed values. */
  Effects = 1 << 0,
  /** Which permanents there are. */
  Battlefield = 1 << 1,
  OtherZones = 1 << 2,
  Tapped = 1 << 3,
  Combat = 1 << 4,
  Life = 1 << 5,
  Counters = 1 << 6,
  Turn = 1 << 7,
  History = 1 << 8,
  Mana = 1 << 9,
  Step = 1 << 10,
  /** From this bit on, one for each card type: which permanents of that type there are. */
  TypesShift = 11,
  Permanents = Battlefield | (0x1ff << TypesShift),
  /** A part of `OtherZones`, for the many effects that read no more of them. */
  Graveyards = 1 << 20,
  Everything = (1 << 21) - 1,
}
