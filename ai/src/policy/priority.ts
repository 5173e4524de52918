import {
  ActionKind,
  type Answer,
  answerFor,
  availableMana,
  countIn,
  firstIn,
  type Move,
  NONE,
  nextAfter,
  PASS,
  profileOf,
  Zone,
} from "stackwise/engine";
import { areAlike } from "./alternatives.ts";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { landDropWorth } from "./lands.ts";
import { bestSpend, isOverused, manaFor, moveGain, type Outlay, windowOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { LEAST_GAIN } from "./playout.ts";
import { allOut, mightWin } from "./stakes.ts";
import { type Line, tryLine, tryMove } from "./trial.ts";
import { WIN } from "./worth.ts";

/** A move with its follow-up answers, or a pass, which scores 0. */
export interface Play {
  readonly move: Move | null;
  readonly answers: readonly Answer[];
  /** What it gains over passing by the end of the turn. */
  readonly gain: number;
  readonly isTimely: boolean;
  readonly wins: boolean;
  score: number;
}

const PASSING: Play = { move: null, answers: [PASS], gain: 0, isTimely: true, wins: false, score: 0 };

/** A land drop comes before any spell that does not win. */
const LAND_FIRST = 30;
const WINNING = 100;
const UNTIMELY = 1.5;
/** Of two lines that come to the same, the one that leaves more mana. */
const THRIFT = 0.02;
/** How many answers to each choice are tried. */
const WIDTH = { usual: 2, close: 5 };

/** Weighs what a seat can do with priority, by trying each move through the engine. */
export class PlayPlanner {
  private readonly outlook: Outlook;
  private readonly moves: readonly Move[];
  private readonly window: number;
  private readonly mightWin: boolean;
  private passed: number | null = null;

  constructor(outlook: Outlook, moves: readonly Move[]) {
    const { game, seat } = outlook;
    this.outlook = outlook;
    this.moves = moves.filter((move) => !isOverused(game, move));
    this.window = windowOf(game, seat);
    this.mightWin = this.window !== 0 && mightWin(outlook, moves);
  }

  /** Best first. Unless `thorough`, it leaves out what cannot come first. */
  ranked(thorough: boolean): Play[] {
    const { game } = this.outlook;
    const distinct = this.moves.filter(
      (move, index, moves) =>
        index ===
        moves.findIndex(
          (other) =>
            other.action === move.action &&
            other.permission === move.permission &&
            (other === move || areAlike(game, other.object, move.object)),
        ),
    );
    const lands = distinct.filter(isLand).map((move) => this.landDrop(move));
    const others = distinct.filter((move) => !isLand(move));
    const plays = [PASSING, ...lands];
    if (lands.length === 0 || thorough || this.mightWin) {
      const isUrgent = this.mightWin || (others.length > 0 && this.isLosing());
      const tried = others.flatMap((move) =>
        thorough || isUrgent || this.isTimely(move) ? this.playsOf(move, thorough || isUrgent) : [],
      );
      this.shareMana(tried);
      plays.push(...tried);
    }
    return plays.sort((a, b) => b.score - a.score);
  }

  /** Where passing until the turn ends leaves the seat. */
  private baseline(): number {
    this.passed ??= tryLine(this.outlook, [PASS]).standing;
    return this.passed;
  }

  /** Whether the seat is about to lose, in which case no moment is too early. */
  private isLosing(): boolean {
    return (
      (this.window & (Window.Response | Window.TheirAttack | Window.AfterBlocks)) !== 0 && this.baseline() < -WIN / 2
    );
  }

  private isTimely({ action }: Move): boolean {
    return (purposeOf(action).windows & this.window) !== 0;
  }

  private leadsToWin(answers: readonly Answer[]): boolean {
    return this.mightWin && tryLine(this.outlook, answers, allOut(this.outlook.parameters)).standing === WIN;
  }

  private landDrop(move: Move): Play {
    const answers = [answerFor(move)];
    const gain = landDropWorth(this.outlook, move);
    const wins = this.leadsToWin(answers);
    return { move, answers, gain, isTimely: true, wins, score: LAND_FIRST + gain + (wins ? 2 * WINNING : 0) };
  }

  /** Best first. */
  private playsOf(move: Move, isClose: boolean): Play[] {
    const lines = tryMove(this.outlook, answerFor(move), isClose ? WIDTH.close : WIDTH.usual);
    return lines.map((line) => this.playOf(move, line)).sort((a, b) => b.score - a.score);
  }

  private playOf(move: Move, { answers, standing, mana }: Line): Play {
    const baseline = this.baseline();
    const gain =
      standing - baseline + (Math.abs(standing) < WIN / 2 ? purposeOf(move.action).unseen : 0) - THRIFT * mana;
    const wins = baseline < WIN && (standing === WIN || this.leadsToWin(answers));
    const isTimely = this.isTimely(move) || (baseline < -WIN / 2 && gain > 0);
    const net = gain - LEAST_GAIN - this.patienceFor(move);
    const score = wins
      ? WINNING + (standing === WIN ? WINNING : 0) - THRIFT * mana
      : isTimely
        ? Math.min(net, WINNING / 2 + net / WINNING)
        : Math.min(0, net) - UNTIMELY;
    this.spent.set(answers, mana);
    return { move, answers, gain, isTimely, wins, score };
  }

  private readonly spent = new Map<readonly Answer[], number>();

  private patienceFor({ action }: Move): number {
    if (action.sorcerySpeed || this.window === Window.TheirEnd || purposeOf(action).role !== Role.Removal) return 0;
    return this.outlook.parameters.patience * (this.window === Window.Response ? 4 : 1);
  }

  /** Adds to the score of each play that gains what the rest of the mana can still buy, now or later in the round. */
  private shareMana(plays: readonly Play[]): void {
    const { game, seat } = this.outlook;
    const gaining = plays.filter(({ score, wins }) => score > 0 && !wins);
    if (gaining.length === 0) return;
    const mana = availableMana(game, seat);
    const later = this.laterOutlays(mana);
    const outlays = this.moves.flatMap((move) => {
      const play = gaining.find((each) => each.move?.action === move.action);
      return play ? [{ action: move.action, gain: play.score, mana: this.spent.get(play.answers) ?? 0 }] : [];
    });
    const all = [...outlays, ...later];
    const waiting = bestSpend(later, mana);
    for (const play of gaining) {
      const index = outlays.findIndex(({ action }) => action === play.move?.action);
      const rest = bestSpend(all, mana - (this.spent.get(play.answers) ?? 0), index);
      play.score = Math.min(WINNING - 1, 1.01 * play.score + rest - waiting);
    }
  }

  /** What mana left up in the seat's main phase could do in the opponent's turn. */
  private laterOutlays(mana: number): Outlay[] {
    const { game, seat, opponent, parameters } = this.outlook;
    if ((this.window & Window.Main) === 0) return [];
    const later = this.moves
      .filter((move) => !isLand(move) && !this.isTimely(move) && purposeOf(move.action).windows & Window.TheirEnd)
      .map((move) => ({ gain: moveGain(this.outlook, move), mana: manaFor(move, mana) }));
    for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
      const card = profileOf(game, id);
      if (traitsOf(card).role !== Role.Counter) continue;
      const chance = Math.min(1, (1 + countIn(game, opponent, Zone.Hand)) / 4);
      return [...later, { gain: chance * parameters.openMana, mana: card.manaCost.value }];
    }
    return later;
  }
}

const isLand = ({ action }: Move) => action.kind === ActionKind.PlayLand;
