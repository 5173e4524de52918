import { type Answer, answerFor, availableMana, lifeOf, type Move, PASS } from "stackwise/engine";
import { distinctMoves } from "./alternatives.ts";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { attackMightKill } from "./closing.ts";
import { isLandDrop, landDropWorth, waitsFor } from "./lands.ts";
import { laterOutlays } from "./mana-plan.ts";
import { FETCH, LEAST_GAIN, moveGain, windowOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { belowWinning, bestFirst, PASSING, type Play, shareMana, WINNING } from "./play.ts";
import { isPressing } from "./response.ts";
import { bearsOn, type Stakes, stakesOn } from "./stakes.ts";
import { type Line, NARROW, tryLine, tryMove, WIDE } from "./trial.ts";
import { WIN } from "./worth.ts";

/** A land drop comes before any spell that does not win. */
const LAND_FIRST = 1;
const UNTIMELY = 1.5;
/** Guesses at a move's gain below and above which it needs no trial. */
const HOPELESS = -0.4;
const CLEARLY_GOOD = 1;
/** Of two lines that come to the same, the one that leaves more mana. */
const THRIFT = 0.02;
/** The search may find a use that the policy has missed for any move, at the moments that players do act in. */
const OPEN_TO_ALL = Window.Main | Window.AfterBlocks | Window.TheirEnd;
/** A trick wears off with the turn, so it needs a fight to come. */
const OPEN_TO_TRICKS = Window.BeforeCombat | Window.AfterBlocks;
/** At this life, the triggers that follow from a change to the board may be fatal. */
const LOW_LIFE = 5;

/** Which moves a ranking takes the trouble to weigh. */
export enum Breadth {
  Best,
  /** Those that a search might prefer. */
  Contenders,
  All,
}

/** Weighs what a seat can do with priority, by trying each move through the engine. */
export class PlayPlanner {
  private readonly window: number;
  private passed: number | null = null;
  private knownStakes: Stakes | null = null;

  constructor(
    private readonly outlook: Outlook,
    private readonly moves: readonly Move[],
    private readonly breadth: Breadth,
  ) {
    this.window = windowOf(outlook.game, outlook.seat);
  }

  /** Best first. */
  ranked(): Play[] {
    const { breadth } = this;
    const distinct = distinctMoves(this.outlook.game, this.moves);
    const lands = distinct.filter(isLandDrop);
    const others = lands.length > 0 && breadth === Breadth.Best ? [] : distinct.filter((move) => !isLandDrop(move));
    const isLosing = others.length > 0 && this.isLosing();
    const isClose = isLosing || breadth !== Breadth.Best;
    const due = isLosing ? others : others.filter((move) => !waitsFor(lands, move) && this.isWorthTrying(move));
    const tried = breadth === Breadth.All ? others : due;
    const [only] = tried;
    if (!isClose && tried.length === 1 && only && this.needsNoThought(only))
      return [{ ...PASSING, move: only, answers: [answerFor(only)], score: 1 }];
    const plays: Play[] = [];
    for (const move of tried) {
      const lines = tryMove(this.outlook, answerFor(move), isClose ? WIDE : NARROW);
      plays.push(...lines.map((line) => this.playOf(move, line, !due.includes(move))).sort(bestFirst));
    }
    shareMana(this.outlook, this.moves, plays);
    return [{ ...PASSING, isIdle: lands.length > 0 }, ...this.landDrops(lands, plays), ...plays].sort(bestFirst);
  }

  /** Where passing until the turn ends leaves the seat. */
  private get baseline(): number {
    this.passed ??= tryLine(this.outlook, [PASS]).standing;
    return this.passed;
  }

  private get stakes(): Stakes {
    this.knownStakes ??= stakesOn(this.outlook);
    return this.knownStakes;
  }

  /** Whether the seat is about to lose, in which case no moment is too early. */
  private isLosing(): boolean {
    const { outlook, stakes } = this;
    const isInDanger =
      stakes.game ||
      attackMightKill(outlook) ||
      (stakes.objects.length > 0 && lifeOf(outlook.game, outlook.seat) <= LOW_LIFE);
    return isInDanger && this.baseline < -WIN / 2;
  }

  /** Any move may be an answer to a threat. */
  private isInWindow({ action }: Move): boolean {
    return (
      (purposeOf(action).windows & this.window) !== 0 ||
      (this.window === Window.Response && this.stakes.objects.length > 0)
    );
  }

  /** An instant is offered several times a round, and is tried only where it has a chance. */
  private isWorthTrying(move: Move): boolean {
    const isForSearch = this.breadth !== Breadth.Best;
    const { counters, addsMana, role } = purposeOf(move.action);
    if (isForSearch && this.window & (role === Role.Trick ? OPEN_TO_TRICKS : OPEN_TO_ALL)) return true;
    if (!this.isInWindow(move)) return false;
    if (this.window === Window.Response) {
      if (counters || this.stakes.objects.length === 0) return counters;
      if (!bearsOn(this.outlook, this.stakes, move)) return false;
    }
    return move.action.sorcerySpeed || addsMana || isForSearch || moveGain(this.outlook, move) > HOPELESS;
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

  private landDrops(lands: readonly Move[], others: readonly Play[]): Play[] {
    const gains = lands.map((move) => (lands.length > 1 ? landDropWorth(this.outlook, move) : 0));
    const lead = Math.max(UNTIMELY, ...others.map(({ score, wins }) => (wins ? 0 : score))) + LAND_FIRST;
    return lands.map((move, index) => {
      const gain = gains[index] as number;
      return { ...PASSING, move, answers: [answerFor(move)], gain, score: lead + gain - Math.max(...gains) };
    });
  }

  /** What a line gains. Where it is of use only with further moves, a defence or mana, the seat plays on after it. */
  private gainOf({ action }: Move, { answers, standing }: Line): number {
    const { outlook, baseline } = this;
    const { unseen, addsMana, fetches } = purposeOf(action);
    const onward = (first: readonly Answer[]) => tryLine(outlook, first, outlook.parameters).standing;
    if (standing < -WIN / 2)
      return (baseline < -WIN / 2 ? Math.max(standing, onward(answers) - UNTIMELY) : standing) - baseline;
    if (fetches) return FETCH;
    const alone = standing + outlook.parameters.unseen * unseen - baseline;
    return addsMana && alone < LEAST_GAIN ? onward(answers) - Math.max(baseline, onward([])) : alone;
  }

  private playOf(move: Move, line: Line, isIdle: boolean): Play {
    const { answers, standing, mana } = line;
    const { baseline } = this;
    const { tempo, patience } = this.outlook.parameters;
    const gain = (baseline === WIN ? standing - WIN : this.gainOf(move, line)) - THRIFT * mana;
    const wins = baseline < WIN && standing === WIN;
    const hasLaterChance = !move.action.sorcerySpeed && (this.window & (Window.TheirEnd | Window.Response)) === 0;
    const canWait = hasLaterChance && purposeOf(move.action).role === Role.Removal;
    const net = gain + (gain > 0 ? tempo * mana : 0) - LEAST_GAIN - (canWait ? patience : 0);
    const isTimely = baseline < -WIN / 2 || this.isTimely(move, answers, net);
    const usual = isTimely ? belowWinning(net) : Math.min(0, net) - UNTIMELY;
    const score = wins ? WINNING - THRIFT * mana : usual;
    const isWasted = this.window === Window.Response && gain < HOPELESS && !purposeOf(move.action).counters;
    return { move, answers, gain, mana, isTimely, isIdle: (isIdle || isWasted) && !wins, wins, score };
  }

  private isTimely(move: Move, answers: readonly Answer[], gain: number): boolean {
    if (!this.isInWindow(move)) return false;
    return this.window !== Window.Response || gain <= 0 || isPressing(this.outlook, answers);
  }
}
