import {
  ActionKind,
  type Answer,
  answerFor,
  availableMana,
  findMove,
  type Game,
  type Move,
  PASS,
} from "stackwise/engine";
import { areAlike, isSameAnswer } from "./alternatives.ts";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { landDropWorth } from "./lands.ts";
import { laterOutlays } from "./mana-plan.ts";
import { FETCH, isOverused, LEAST_GAIN, moveGain, windowOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { belowWinning, bestFirst, PASSING, type Play, shareMana, WINNING } from "./play.ts";
import { isPressing } from "./response.ts";
import { allOut, mightWin } from "./stakes.ts";
import { isBoardAtStake } from "./threat.ts";
import { type Line, tryLine, tryMove } from "./trial.ts";
import { WIN } from "./worth.ts";

/** A land drop comes before any spell that does not win. */
const LAND_FIRST = 1;
const UNTIMELY = 1.5;
const HOPELESS = -1;
/** Of two lines that come to the same, the one that leaves more mana. */
const THRIFT = 0.02;
/** How many answers to each choice are tried. */
const WIDTH = { usual: 2, close: 5 };

const isLand = ({ action }: Move) => action.kind === ActionKind.PlayLand;
function distinctMoves(game: Game, moves: readonly Move[]): Move[] {
  const distinct: Move[] = [];
  for (const move of moves) {
    const isLike = ({ action, permission, object }: Move) =>
      action === move.action && permission === move.permission && areAlike(game, object, move.object);
    if (!isOverused(game, move) && !distinct.some(isLike)) distinct.push(move);
  }
  return distinct;
}

/** Weighs what a seat can do with priority, by trying each move through the engine. */
export class PlayPlanner {
  private readonly outlook: Outlook;
  private readonly moves: readonly Move[];
  private readonly window: number;
  private readonly mightWin: boolean;
  private passed: number | null = null;

  constructor(outlook: Outlook, moves: readonly Move[]) {
    this.outlook = outlook;
    this.moves = moves;
    this.window = windowOf(outlook.game, outlook.seat);
    this.mightWin = this.window !== 0 && mightWin(outlook, moves);
  }

  /** Best first. Unless `thorough`, it leaves out what cannot come first. */
  ranked(thorough: boolean): Play[] {
    const kill = this.plainKill();
    if (kill !== null && !thorough) return [kill];
    const distinct = distinctMoves(this.outlook.game, this.moves);
    const lands = distinct.filter(isLand);
    const others = lands.length === 0 || thorough || this.mightWin ? distinct.filter((move) => !isLand(move)) : [];
    const isClose = thorough || this.mightWin || (others.length > 0 && this.isLosing());
    const tried = isClose ? others : others.filter((move) => this.isPromising(move));
    if (!isClose && tried.length === 1 && this.needsNoThought(tried[0] as Move))
      return [{ ...PASSING, move: tried[0] as Move, answers: [answerFor(tried[0] as Move)], score: 1 }];
    const plays = tried.flatMap((move) => this.playsOf(move, isClose));
    shareMana(this.outlook, this.moves, plays);
    const ranked = [PASSING, ...this.landDrops(lands, plays), ...plays].sort(bestFirst);
    return kill === null
      ? ranked
      : [kill, ...ranked.filter(({ answers }) => !isSameAnswer(answers.flat(), kill.answers.flat()))];
  }

  /** The first step of the all-out line, if that wins. Following it keeps the seat from moves that are merely harmless. */
  private plainKill(): Play | null {
    if (!this.mightWin || this.baseline() === WIN) return null;
    const { game, seat, parameters } = this.outlook;
    const { answers, standing, mana } = tryLine(this.outlook, [], allOut(parameters));
    if (standing !== WIN) return null;
    const move = findMove(game, { kind: "priority", seat, moves: this.moves }, answers[0] ?? PASS);
    return { move, answers, gain: WIN, mana, isTimely: true, wins: true, score: 4 * WINNING };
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

  private isInWindow({ action }: Move): boolean {
    return (purposeOf(action).windows & this.window) !== 0;
  }

  /** An instant is offered several times a round, and is tried only where it has a chance. */
  private isPromising(move: Move): boolean {
    if (!this.isInWindow(move)) return false;
    const { role, addsMana } = purposeOf(move.action);
    if (this.window !== Window.Response)
      return move.action.sorcerySpeed || addsMana || moveGain(this.outlook, move) > HOPELESS;
    return role === Role.Counter || isBoardAtStake(this.outlook);
  }

  /** A plain creature, with nothing else to spend the mana on. */
  private needsNoThought(move: Move): boolean {
    const { game, seat } = this.outlook;
    return (
      purposeOf(move.action).isPlain &&
      game.watching.length === 0 &&
      laterOutlays(this.outlook, this.moves, availableMana(game, seat)).length === 0
    );
  }

  private leadsToWin(answers: readonly Answer[]): boolean {
    return this.mightWin && tryLine(this.outlook, answers, allOut(this.outlook.parameters)).standing === WIN;
  }

  private landDrops(lands: readonly Move[], others: readonly Play[]): Play[] {
    const gains = lands.map((move) => (lands.length > 1 ? landDropWorth(this.outlook, move) : 0));
    const lead = Math.max(UNTIMELY, ...others.map(({ score, wins }) => (wins ? 0 : score))) + LAND_FIRST;
    return lands.map((move, index) => {
      const answers = [answerFor(move)];
      const gain = gains[index] as number;
      const wins = this.leadsToWin(answers);
      return {
        move,
        answers,
        gain,
        mana: 0,
        isTimely: true,
        wins,
        score: (wins ? 3 * WINNING : lead) + gain - Math.max(...gains),
      };
    });
  }

  /** Best first. */
  private playsOf(move: Move, isClose: boolean): Play[] {
    const lines = tryMove(this.outlook, answerFor(move), isClose ? WIDTH.close : WIDTH.usual);
    return lines.map((line) => this.playOf(move, line)).sort(bestFirst);
  }

  /** What a line gains. Where it is of use only with further moves, a defence or mana, the seat plays on after it. */
  private gainOf({ action }: Move, { answers, standing }: Line): number {
    const { outlook } = this;
    const baseline = this.baseline();
    const { unseen, addsMana, fetches } = purposeOf(action);
    const onward = (first: readonly Answer[]) => tryLine(outlook, first, outlook.parameters).standing;
    if (standing < -WIN / 2)
      return (baseline < -WIN / 2 ? Math.max(standing, onward(answers) - UNTIMELY) : standing) - baseline;
    if (fetches) return FETCH;
    return addsMana ? onward(answers) - Math.max(baseline, onward([])) : standing + unseen - baseline;
  }

  private playOf(move: Move, line: Line): Play {
    const { answers, standing, mana } = line;
    const baseline = this.baseline();
    const { role } = purposeOf(move.action);
    const gain = (baseline === WIN ? standing - WIN : this.gainOf(move, line)) - THRIFT * mana;
    const wins = baseline < WIN && (standing === WIN || this.leadsToWin(answers));
    const hasLaterChance = !move.action.sorcerySpeed && (this.window & (Window.TheirEnd | Window.Response)) === 0;
    const net = gain - LEAST_GAIN - (hasLaterChance && role === Role.Removal ? this.outlook.parameters.patience : 0);
    const isTimely = baseline < -WIN / 2 || this.isTimely(move, answers, net);
    const usual = isTimely ? belowWinning(net) : Math.min(0, net) - UNTIMELY;
    const score = wins ? (standing === WIN ? 2 : 1) * WINNING - THRIFT * mana : usual;
    return { move, answers, gain, mana, isTimely, wins, score };
  }

  private isTimely(move: Move, answers: readonly Answer[], gain: number): boolean {
    if (!this.isInWindow(move)) return false;
    return this.window !== Window.Response || gain <= 0 || isPressing(this.outlook, answers);
  }
}
