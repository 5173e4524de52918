import type { Face } from "../card/card.ts";
import type { Designation } from "../card/designation.ts";
import type { Skippable } from "../card/effects/turns.ts";
import type { Filter } from "../card/filter.ts";
import type {
  Ability,
  Condition,
  Duration,
  Effect,
  EventPattern,
  Modification,
  Selector,
  Spending,
  WhenSpent,
  ZoneName,
} from "../card/index.ts";
import type { Replacement } from "../card/replacement.ts";
import type { GameEvent } from "./event.ts";
import type { Frame } from "./frame.ts";
import type { Id } from "./ids.ts";
import type { Step, Zone } from "./layout.ts";

/** The rare state. Records are immutable and hold only data, so copies of a game share them. */

export interface StackEntry {
  readonly id: Id;
  readonly kind: "spell" | "activated" | "triggered";
  readonly effects: readonly Effect[];
  /** An intervening "if", checked again on resolution (CR 603.4). */
  readonly condition: Condition | null;
  readonly frame: Frame;
  /** Flashback and its kin: exiled however it leaves the stack. */
  readonly exileAfter: boolean;
}

export interface PendingTrigger {
  readonly effects: readonly Effect[];
  readonly condition: Condition | null;
  readonly frame: Frame;
}

interface Timed {
  readonly frame: Frame;
  readonly duration: Duration | null;
  /** The turn in which it was made. */
  readonly turn: number;
}

/** A continuous effect from a resolution. */
export interface LastingEffect extends Timed {
  readonly affects: Selector;
  /** The objects fixed when it began (CR 611.2c). A change to the rules alone may have none. */
  readonly locked: readonly Id[] | null;
  readonly modifications: readonly Modification[];
  readonly timestamp: number;
}

/** A replacement or prevention effect from a resolution. */
export interface Shield extends Timed {
  readonly replacement: Replacement;
  readonly once: boolean;
  /** How much damage it can still take, if that is limited. */
  readonly capacity: number | null;
}

export interface DelayedTrigger extends Timed {
  readonly event: EventPattern;
  readonly effects: readonly Effect[];
  readonly once: boolean;
  readonly notThisTurn: boolean;
}

/** Cards exiled until a permanent leaves the battlefield (CR 610.3). */
export interface Banishment {
  readonly source: Id;
  readonly card: Id;
  readonly returnsTo: Zone;
}

/** A change to the rules that is in force and is more than a flag. The layers compute these. */
export interface RuleInForce {
  /** The modification's, which is quicker to read from here. */
  readonly kind: Modification["kind"];
  readonly modification: Modification;
  readonly affects: Selector;
  readonly locked: readonly Id[] | null;
  readonly frame: Frame;
}

/** This turn's events, latest first: only of the types that some card in the game asks about. */
export interface History {
  readonly event: GameEvent;
  readonly earlier: History | null;
}

/** What is counted for each object and turn. */
export type Use = Ability | "loyalty" | "may" | "resolution" | "activation";

/** Floating mana that is more than its type. */
export interface MarkedMana {
  readonly type: number;
  readonly amount: number;
  readonly source: Id;
  readonly only: Spending | null;
  readonly snow: boolean;
  readonly whenSpent: WhenSpent | null;
  readonly until: "endOfCombat" | "endOfTurn" | null;
}

/** What is rarely true of an object. */
export interface Notes {
  /** Other than +1/+1 and loyalty, which have columns. */
  readonly counters?: Readonly<Record<string, number>>;
  readonly chosen?: Readonly<Record<string, string>>;
  readonly chosenObjects?: readonly Id[];
  readonly linked?: readonly Id[];
  readonly linkedPlayer?: Id;
  /** Each with its level. */
  readonly designations?: Readonly<Partial<Record<Designation, number>>>;
  /** When it last transformed, by the game's clock. */
  readonly transformedAt?: number;
  /** Its own face, while a continuous effect makes it a copy. */
  readonly ownFace?: Face;
  /** On the copy of a prepare spell: the permanent that is prepared. */
  readonly preparedBy?: Id;
  readonly pairedWith?: Id;
  /** The others in the band that it last attacked in. */
  readonly band?: readonly Id[];
  readonly haunts?: Id;
  /** The copiable values of what was chosen as it entered. */
  readonly chosenFace?: Face;
  /** On a player. */
  readonly spellsLastTurn?: number;
  readonly lifeLostLastTurn?: number;
  readonly turnsTaken?: number;
  /** What the player has exerted since their last untap step. */
  readonly exerted?: readonly Id[];
  /** The classes of permanent that don't untap in the player's next untap step. */
  readonly staysTapped?: readonly Filter[];
  /** What the player is yet to skip. */
  readonly skips?: readonly Skippable[];
  /** The first steps of the phases that come next in that turn of the player's. */
  readonly phases?: { readonly turn: number; readonly next: readonly Step[] };
  /** In last known information: what was attached to it. */
  readonly attachments?: readonly Id[];
  readonly dealtDamage?: true;
  /** From the spell that the permanent was. */
  readonly x?: number;
  readonly paid?: readonly string[];
  /** The type of each mana that was spent to cast it, if some card in the game asks. */
  readonly manaSpent?: readonly number[];
  readonly manaSources?: readonly Id[];
  readonly convokers?: readonly Id[];
  readonly lifeForMana?: number;
  /** Likewise, where it was cast from. */
  readonly castFrom?: ZoneName;
  /** A spell that is exiled instead of going to a graveyard. */
  readonly exiledInstead?: true;
  /** On a player. The pool counts it too. */
  readonly markedMana?: readonly MarkedMana[];
  /** Its "activate only once" abilities that have been used. */
  readonly exhausted?: readonly Ability[];
  /** Its once-a-turn permissions to play a card that were used in `turn`. */
  readonly permitsUsed?: { readonly turn: number; readonly used: readonly Modification[] };
  /** The modes chosen for its "choose one that hasn't been chosen", last in `turn`. */
  readonly modesChosen?: { readonly turn: number; readonly modes: readonly number[] };
  /** In the last known information of a spell, which can still be copied. */
  readonly entry?: StackEntry;
  /** Its abilities with a limit for each turn, once for each use in `turn`. */
  readonly used?: { readonly turn: number; readonly abilities: readonly Use[] };
}
