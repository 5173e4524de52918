import type { Chooser } from "../choice/decision.ts";
import type { EventFlags } from "../profile/event-flags.ts";
import type { CardTable } from "../profile/table.ts";
import type { GameEvent } from "./event.ts";
import { type Id, NO_IDS, NONE, type Seat } from "./ids.ts";
import { Aspect, Row, SeatField, Stage, Step } from "./layout.ts";
import { MoveCache } from "./move-cache.ts";
import { Random } from "./random.ts";
import type { Recorder } from "./recorder.ts";
import type {
  Banishment,
  DelayedTrigger,
  History,
  LastingEffect,
  Notes,
  PendingTrigger,
  RuleInForce,
  Shield,
  StackEntry,
} from "./records.ts";
import { engineWork } from "./work.ts";

export type Outcome = "playing" | "won" | "draw" | "capped";

/** Past either, the game ends as `capped`. */
export interface Limits {
  readonly turns: number;
  /** Moves made and stack entries resolved. */
  readonly actionsPerTurn: number;
}

export const DEFAULT_LIMITS: Limits = { turns: 300, actionsPerTurn: 10_000 };

/** Takes over from the random stream, to record, repeat or enumerate what chance does. */
export interface Chance {
  /** A public outcome in [0, sides). */
  roll(game: Game, sides: number): number;
  /** Must call `shuffle`, or else put cards in these places itself. */
  shuffle(game: Game, places: readonly Id[], shuffle: () => void): void;
}

export type Observer = (game: Game, event: GameEvent) => void;

const EMPTY: readonly never[] = [];

const NOBODY: Chooser = {
  choose() {
    throw new Error("The game has no chooser");
  },
};

/** The whole state of a game. Hot values are cells; the lists are replaced, never edited, so copies share them. */
export class Game {
  table: CardTable;
  readonly seats: number;
  cells: Int32Array;
  readonly seatCells: Int32Array;
  /** How many rows of `cells` are in use. */
  slots = 0;
  readonly random = new Random();
  limits = DEFAULT_LIMITS;

  stage = Stage.Mulligan;
  turn = 0;
  step = Step.Untap;
  active: Seat = 0;
  priority: Seat = 0;
  /** How many players have passed in succession. */
  passes = 0;
  outcome: Outcome = "playing";
  winner: Seat = NONE;
  /** The last timestamp given (CR 613.7). */
  clock = 0;
  spellsCast = 0;
  spellsThisTurn = 0;
  actionsThisTurn = 0;
  /** Resolutions since anyone made a choice, and a fingerprint of one of those states: see `rules/loops.ts`. */
  forcedResolutions = 0;
  loopMark = 0;
  /** The last one is taken first (CR 500.7). */
  extraTurns: readonly Seat[] = EMPTY;
  /** Whose turn it was before any extra turns. */
  lastRegularTurn: Seat = 0;

  /** Bottom first. The one list that is edited in place, since it can be deep. */
  readonly stack: StackEntry[] = [];
  /** Like `stack`, edited in place. */
  readonly pendingTriggers: PendingTrigger[] = [];
  attackers: readonly Id[] = NO_IDS;
  /** Pairs of a blocker and an attacker. */
  blocks: readonly Id[] = NO_IDS;
  lasting: readonly LastingEffect[] = EMPTY;
  shields: readonly Shield[] = EMPTY;
  delayed: readonly DelayedTrigger[] = EMPTY;
  banished: readonly Banishment[] = EMPTY;
  history: History | null = null;
  /** By slot. */
  notes: readonly (Notes | undefined)[] = EMPTY;

  // Derived from the rest, and kept to save work.
  /** Objects with a static, replacement or triggered ability that watches other things from where they are. */
  watching: readonly Id[] = NO_IDS;
  /** Objects whose computed values the last pass of the layers changed. */
  modified: readonly Id[] = NO_IDS;
  rules: readonly RuleInForce[] = EMPTY;
  /** The aspects whose change calls for another pass. */
  layersRead: number = Aspect.Effects;
  /** Whether a state-based action might apply. */
  unsettled = false;
  manaFloats = false;

  // Attached by whoever runs the game. Not state, and not copied.
  chooser: Chooser = NOBODY;
  chance: Chance | null = null;
  observer: Observer | null = null;
  recorder: Recorder | null = null;
  /** Ask the player how to pay mana wherever the ways differ. */
  asksPayment = false;
  /** Ask at every priority, even with no listed move. */
  asksEveryPriority = false;
  /** The events worth building. */
  heard: EventFlags;
  /** Grows with every change that could alter the legal moves. */
  version = 0;
  /** Grows before and after each question that is asked part way through an action, where `version` may lag. */
  interruptions = 0;
  /** How many of those changes left the sources of mana and the pools as they were. */
  quietChanges = 0;
  readonly moveCache: MoveCache;
  /** Replacements whose own instructions are running, and which so do not apply again (CR 614.5). */
  replacing: readonly { readonly replacement: object; readonly source: Id }[] = EMPTY;

  constructor(table: CardTable, seats: number, capacity: number) {
    this.table = table;
    this.seats = seats;
    this.cells = new Int32Array(capacity << Row.Shift);
    this.seatCells = new Int32Array(seats * SeatField.Size);
    this.heard = table.heard;
    this.moveCache = new MoveCache(seats);
  }

  observe(observer: Observer | null): void {
    this.observer = observer;
    this.heard = observer === null ? this.table.heard : this.table.everyEvent;
  }

  copy(): Game {
    return new Game(this.table, this.seats, this.cells.length >> Row.Shift).copyFrom(this);
  }

  /** Becomes a copy of a game with as many seats, reusing its own buffers. */
  copyFrom(other: Game): this {
    engineWork.copies++;
    const used = other.slots << Row.Shift;
    if (this.cells.length < used || this.cells.length > 2 * other.cells.length)
      this.cells = new Int32Array(other.cells.length);
    this.cells.set(this.cells.length < other.cells.length ? other.cells.subarray(0, used) : other.cells);
    this.seatCells.set(other.seatCells);
    this.random.copyFrom(other.random);
    copyList(other.stack, this.stack);
    copyList(other.pendingTriggers, this.pendingTriggers);
    this.table = other.table;
    this.slots = other.slots;
    this.limits = other.limits;
    this.stage = other.stage;
    this.turn = other.turn;
    this.step = other.step;
    this.active = other.active;
    this.priority = other.priority;
    this.passes = other.passes;
    this.outcome = other.outcome;
    this.winner = other.winner;
    this.clock = other.clock;
    this.spellsCast = other.spellsCast;
    this.spellsThisTurn = other.spellsThisTurn;
    this.actionsThisTurn = other.actionsThisTurn;
    this.forcedResolutions = other.forcedResolutions;
    this.loopMark = other.loopMark;
    this.extraTurns = other.extraTurns;
    this.lastRegularTurn = other.lastRegularTurn;
    this.attackers = other.attackers;
    this.blocks = other.blocks;
    this.lasting = other.lasting;
    this.shields = other.shields;
    this.delayed = other.delayed;
    this.banished = other.banished;
    this.history = other.history;
    this.notes = other.notes;
    this.watching = other.watching;
    this.modified = other.modified;
    this.rules = other.rules;
    this.layersRead = other.layersRead;
    this.unsettled = other.unsettled;
    this.manaFloats = other.manaFloats;
    this.replacing = EMPTY;
    this.observe(this.observer);
    this.moveCache.expectAnything();
    this.version++;
    return this;
  }
}

/** The fields of `Game` that are no part of its state: they are not copied, saved or compared. */
export const NOT_STATE = [
  "chooser",
  "chance",
  "observer",
  "recorder",
  "asksPayment",
  "asksEveryPriority",
  "heard",
  "version",
  "quietChanges",
  "interruptions",
  "moveCache",
  "replacing",
] as const satisfies readonly (keyof Game)[];

function copyList<Item>(from: readonly Item[], to: Item[]): void {
  while (to.length > 0) to.pop();
  for (const item of from) to.push(item);
}
