import { type Answer, availableMana, type Move, PASS } from "stackwise/engine";
import { Window } from "./cards/purpose.ts";
import { laterOutlays, spendAll, spendStartingWith } from "./mana-plan.ts";
import { windowOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";

/** A move with its follow-up answers, or a pass, which scores 0. */
export interface Play {
  readonly move: Move | null;
  readonly answers: readonly Answer[];
  /** What it gains over passing, by the end of the turn. */
  readonly gain: number;
  readonly mana: number;
  readonly isTimely: boolean;
  readonly wins: boolean;
  /** This is plainly no moment for it. */
  readonly isIdle: boolean;
  score: number;
}

export const PASSING: Play = {
  move: null,
  answers: [PASS],
  gain: 0,
  mana: 0,
  isTimely: true,
  wins: false,
  isIdle: false,
  score: 0,
};

/** The least score of a play that wins this turn, near enough. */
export const WINNING = 100;

export const bestFirst = (a: Play, b: Play) => b.score - a.score;

/** Keeps the order of large gains, such as staying alive, and keeps them below a win. */
export const belowWinning = (score: number) => Math.min(score, WINNING / 2 + score / WINNING);

/** Adds to the score of each play that gains what the rest of the mana can still buy, now or later in the round. */
export function shareMana(outlook: Outlook, moves: readonly Move[], plays: readonly Play[]): void {
  const gaining = plays.filter(({ score, wins }) => score > 0 && !wins);
  if (gaining.length === 0) return;
  const mana = availableMana(outlook.game, outlook.seat);
  const later = windowOf(outlook.game, outlook.seat) & Window.Main ? laterOutlays(outlook, moves, mana) : [];
  const bests = moves.flatMap(({ action }) => gaining.find(({ move }) => move?.action === action) ?? []);
  const outlays = [...bests.map(({ score, mana }) => ({ gain: score, mana })), ...later];
  const waiting = spendAll(later, mana);
  for (const play of gaining) {
    const index = bests.findIndex(({ move }) => move?.action === play.move?.action);
    play.score = belowWinning(spendStartingWith({ gain: play.score, mana: play.mana }, outlays, index, mana) - waiting);
  }
}
