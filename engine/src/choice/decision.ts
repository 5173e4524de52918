import type { Effect, Modification, Of } from "../card/index.ts";
import type { Action } from "../profile/action.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";

/** Something that a player with priority can do, short of its targets and other choices. */
export interface Move {
  readonly object: Id;
  readonly action: Action;
  /** The effect that lets the card be played from where it is, if one is needed. */
  readonly permission: Of<Modification, "mayPlay"> | null;
}

/** Every answer is a list of integers. Each kind of decision says what they are. */
export type Answer = readonly number[];

export const PASS: Answer = [];
export const YES: Answer = [1];
export const NO: Answer = [0];

export const answerFor = ({ object, action, permission }: Move): Answer => [
  object,
  action.index,
  permission?.free ? 1 : 0,
];

/** Answer: `PASS`, or `answerFor` a move. Mana abilities are accepted though not listed. */
export interface PriorityDecision {
  readonly kind: "priority";
  readonly seat: Seat;
  readonly moves: readonly Move[];
}

/** Answer: pairs of an attacker and a defender. */
export interface AttackDecision {
  readonly kind: "attack";
  readonly seat: Seat;
  readonly attackers: readonly Id[];
  readonly defenders: readonly Id[];
}

/** Answer: pairs of a blocker and an attacker. `mayBlock` tests a pair, and `legalBlocks` mends a whole answer. */
export interface BlockDecision {
  readonly kind: "block";
  readonly seat: Seat;
  readonly blockers: readonly Id[];
  readonly attackers: readonly Id[];
}

/** Who is asked, and on behalf of which ability and instruction, if any. */
export interface Question<Purpose> {
  readonly seat: Seat;
  readonly purpose: Purpose;
  readonly frame: Frame | null;
  readonly effect: Effect | null;
}

export type PickPurpose =
  | "target"
  | "newTarget"
  /** The objects or players of `effect`: what to discard, sacrifice, find and so on. */
  | "choose"
  | "mulliganBottom"
  | "handSize"
  | "keepLegend"
  /** Those that do not untap in this untap step. */
  | "leaveTapped"
  /** Those that attack in a band with the source. */
  | "band"
  | "enchant"
  | "defender"
  /** Which of the cards leave the top: to the bottom for a scry, to the graveyard for a surveil. */
  | "scry"
  | "surveil"
  /** Which of them make the first of two piles. */
  | "pile"
  /** All of the cards, topmost first. */
  | "order";

/** Answer: from `min` to `max` different ids among `options`. */
export interface PickDecision extends Question<PickPurpose> {
  readonly kind: "pick";
  readonly options: readonly Id[];
  readonly min: number;
  readonly max: number;
}

/** One of the options of an `OptionDecision`: a word, instructions, or both. */
export interface Option {
  /** What an answer calls it. For a mode, its index among all of the modes. */
  readonly id: number;
  readonly word?: string;
  readonly source?: Id;
  readonly effects?: readonly Effect[];
  /** For a payment, the permanents that it uses; for a pile, what is in it. */
  readonly uses?: readonly Id[];
}

/** `triggerOrder` takes all of the options, in the order that they go on the stack. */
export type OptionPurpose =
  | "mode"
  | "oneOf"
  | "pile"
  | "vote"
  | "triggerOrder"
  | "replacement"
  | "color"
  | "creatureType"
  | "landType"
  | "cardType"
  /** An anchor word, such as Khans (CR 614.12c). */
  | "word"
  | "name"
  | "mana"
  | "counterKind"
  | "payment"
  | "face";

/** Answer: from `min` to `max` different option ids. For a `name`, also `answerNaming` any card. */
export interface OptionDecision extends Question<OptionPurpose> {
  readonly kind: "option";
  readonly options: readonly Option[];
  readonly min: number;
  readonly max: number;
  /** Sets of options that can be paid for, where not all can. */
  readonly allowed: readonly Answer[] | null;
}

/** Answer: `YES` or `NO`. Yes to `mulligan` takes one, and yes to `unless` pays. */
export interface ConfirmDecision extends Question<"mulligan" | "may" | "unless" | "optionalCost" | "replacement"> {
  readonly kind: "confirm";
  /** The name of an optional cost. */
  readonly name: string | null;
}

/** Answer: one number from `min` to `max`. */
export interface NumberDecision extends Question<"x" | "timesPaid" | "lifeForMana" | "amount"> {
  readonly kind: "number";
  readonly min: number;
  readonly max: number;
  /** The numbers that will do, where not all in the range will. */
  readonly allowed: readonly number[] | null;
}

/** Answer: an amount for each of `among`, adding up to `total`. */
export interface DivideDecision extends Question<"combatDamage" | "divide"> {
  readonly kind: "divide";
  readonly source: Id;
  readonly among: readonly Id[];
  readonly total: number;
  /** The least that each must get. */
  readonly least: number;
  /** With trample, what each of the others needs before the last gets any (CR 702.19b). */
  readonly lethal: readonly number[] | null;
  readonly suggested: Answer;
}

export type Decision =
  | PriorityDecision
  | AttackDecision
  | BlockDecision
  | PickDecision
  | OptionDecision
  | ConfirmDecision
  | NumberDecision
  | DivideDecision;

/** Answers in the call, so that rules code is straight-line. The engine trusts it: `faultIn` checks other answers. */
export interface Chooser {
  choose(game: Game, decision: Decision): Answer;
  /** Hears of what was not asked as it had one answer: the objects picked, or `false` for a cost that can't be paid. */
  forced?(game: Game, seat: Seat, answer: readonly Id[] | false): void;
}
