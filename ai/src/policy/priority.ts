import { ActionKind, type Answer, answerFor, availableMana, findMove, lifeOf, type Move, PASS } from "stackwise/engine";
import { distinctMoves, isSameAnswer } from "./alternatives.ts";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { landDropWorth } from "./lands.ts";
import { laterOutlays } from "./mana-plan.ts";
import { FETCH, LEAST_GAIN, moveGain, windowOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { belowWinning, bestFirst, PASSING, type Play, shareMana, WINNING } from "./play.ts";
import { isPressing } from "./response.ts";
import { allOut, attackMightKill, mightWin } from "./stakes.ts";
import { stakesOn } from "./threat.ts";
import { type Line, NARROW, tryLine, tryMove, WIDE } from "./trial.ts";
import { WIN } from "./worth.ts";

/** A land drop comes before any spell that does not win. */
const LAND_FIRST = 1;
const UNTIMELY = 1.5;
const HOPELESS = -1;
const CLEARLY_GOOD = 1;
/** Of two lines that come to the same, the one that leaves more mana. */
const THRIFT = 0.02;

/** The search may find a use that the policy has missed for any move, at the moments that players do act in. */
const OPEN_TO_ALL = Window.Main | Window.AfterBlocks | Window.TheirEnd;

/** How close the all-out line must come, in life, for every other line to be tried for a win. */
const NEAR_MISS = 3;

/** At this life, the triggers that follow from a change to the board may be fatal. */
const LOW_LIFE = 8;

/** Which moves a ranking takes the trouble to weigh. */
export enum Breadth {
  Best,
  /** Those that a search might prefer. */
  Contenders,
  All,
}

const isLand = ({ action }: Move) => action.kind === ActionKind.PlayLand;

/** Weighs what a seat can do with priority, by trying each move through the engine. */
export class PlayPlanner {
  private readonly outlook: Outlook;
  private readonly moves: readonly Move[];
  private readonly window: number;
  private readonly breadth: Breadth;
  /** Where the seat might win this turn, the line that holds nothing back. */
  private readonly allOut: Line | null;
  private passed: number | null = null;
  private stakes: ReturnType<typeof stakesOn> | null = null;

  constructor(outlook: Outlook, moves: readonly Move[], breadth: Breadth) {
    this.breadth = breadth;
    this.outlook = outlook;
    this.moves = moves;
    this.window = windowOf(outlook.game, outlook.seat);
    this.allOut =
      this.window !== 0 && mightWin(outlook, moves) ? tryLine(outlook, [], allOut(outlook.parameters)) : null;
  }

  /** Best first. */
  ranked(): Play[] {
    const { breadth } = this;
    const kill = this.plainKill();
    if (kill !== null && breadth === Breadth.Best) return [kill];
    const distinct = distinctMoves(this.outlook.game, this.moves);
    const lands = distinct.filter(isLand);
    const isLandFirst = lands.length > 0 && breadth === Breadth.Best && !this.isNearWinning();
    const others = isLandFirst ? [] : distinct.filter((move) => !isLand(move));
    const isUrgent = others.length > 0 && (this.isNearWinning() || this.isLosing());
    const isClose = isUrgent || breadth !== Breadth.Best;
    const due = isUrgent ? others : others.filter((move) => this.isWorthTrying(move));
    const tried = breadth === Breadth.All ? others : due;
    const [only] = tried;
    if (!isClose && tried.length === 1 && only && this.needsNoThought(only))
      return [{ ...PASSING, move: only, answers: [answerFor(only)], score: 1 }];
    const plays = tried.flatMap((move) => this.playsOf(move, isClose));
    if (tried !== due) for (const play of plays) play.isIdle = !due.includes(play.move as Move);
    shareMana(this.outlook, this.moves, plays);
    const ranked = [PASSING, ...this.landDrops(lands, plays), ...plays].sort(bestFirst);
    return kill === null
      ? ranked
      : [kill, ...ranked.filter(({ answers }) => !isSameAnswer(answers.flat(), kill.answers.flat()))];
  }

  /** The first step of the all-out line, if that wins. Following it keeps the seat from moves that are merely harmless. */
  private plainKill(): Play | null {
    if (this.allOut?.standing !== WIN || this.baseline() === WIN) return null;
    const { game, seat } = this.outlook;
    const { answers, mana } = this.allOut;
    const move = findMove(game, { kind: "priority", seat, moves: this.moves }, answers[0] ?? PASS);
    return { move, answers, gain: WIN, mana, isTimely: true, wins: true, score: 4 * WINNING };
  }

  /** Where passing until the turn ends leaves the seat. */
  private baseline(): number {
    this.passed ??= tryLine(this.outlook, [PASS]).standing;
    return this.passed;
  }

  private isNearWinning(): boolean {
    return this.allOut !== null && (this.breadth !== Breadth.Best || this.allOut.theirLife <= NEAR_MISS);
  }

  /** Whether the seat is about to lose, in which case no moment is too early. */
  private isLosing(): boolean {
    const { board, game } = this.atStake();
    const isInDanger =
      game || attackMightKill(this.outlook) || (board && lifeOf(this.outlook.game, this.outlook.seat) <= LOW_LIFE);
    return isInDanger && this.baseline() < -WIN / 2;
  }

  private atStake(): ReturnType<typeof stakesOn> {
    this.stakes ??= stakesOn(this.outlook);
    return this.stakes;
  }

  private isInWindow({ action }: Move): boolean {
    return (purposeOf(action).windows & this.window) !== 0 || (this.window === Window.Response && this.atStake().board);
  }

  /** An instant is offered several times a round, and is tried only where it has a chance. */
  private isWorthTrying(move: Move): boolean {
    const { breadth } = this;
    if (breadth !== Breadth.Best && this.window & OPEN_TO_ALL) return true;
    if (!this.isInWindow(move)) return false;
    const { counters, addsMana } = purposeOf(move.action);
    if (this.window === Window.Response && (counters || !this.atStake().board)) return counters;
    return move.action.sorcerySpeed || addsMana || breadth !== Breadth.Best || moveGain(this.outlook, move) > HOPELESS;
  }

  /** A plain spell, with nothing else to spend the mana on. */
  private needsNoThought(move: Move): boolean {
    const { game, seat } = this.outlook;
    return (
      purposeOf(move.action).isPlain &&
      moveGain(this.outlook, move) > CLEARLY_GOOD &&
      laterOutlays(this.outlook, this.moves, availableMana(game, seat)).length === 0
    );
  }

  private leadsToWin(answers: readonly Answer[]): boolean {
    return this.isNearWinning() && tryLine(this.outlook, answers, allOut(this.outlook.parameters)).standing === WIN;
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
    const lines = tryMove(this.outlook, answerFor(move), isClose ? WIDE : NARROW);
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
    const alone = standing + outlook.parameters.unseen * unseen - baseline;
    return addsMana && alone < LEAST_GAIN ? onward(answers) - Math.max(baseline, onward([])) : alone;
  }

  private playOf(move: Move, line: Line): Play {
    const { answers, standing, mana } = line;
    const baseline = this.baseline();
    const { role } = purposeOf(move.action);
    const gain = (baseline === WIN ? standing - WIN : this.gainOf(move, line)) - THRIFT * mana;
    const wins = baseline < WIN && (standing === WIN || this.leadsToWin(answers));
    const hasLaterChance = !move.action.sorcerySpeed && (this.window & (Window.TheirEnd | Window.Response)) === 0;
    const spent = gain > 0 ? this.outlook.parameters.tempo * mana : 0;
    const net =
      gain + spent - LEAST_GAIN - (hasLaterChance && role === Role.Removal ? this.outlook.parameters.patience : 0);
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
