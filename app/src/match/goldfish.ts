import type { DeckInsight } from "stackwise/ai";
import { columns, counted, percent, whole } from "../format.ts";

/** When a deck wins against no opposition, in its own turns. */
export interface Goldfish {
  mean: number | null;
  median: number | null;
  /** `byThen` is the share of all games that are won on or before the turn. */
  turns: { turn: number; games: number; byThen: number }[];
  notWon: number;
}

export function goldfishOf(insight: DeckInsight | undefined): Goldfish {
  const { games: played = 0, wins = 0 } = insight?.overall ?? {};
  let won = 0;
  const turns = (insight?.winningTurns ?? []).flatMap((games, turn) => {
    won += games;
    return won > 0 ? { turn, games, byThen: won / played } : [];
  });
  return {
    mean: wins > 0 ? turns.reduce((sum, { turn, games }) => sum + turn * games, 0) / wins : null,
    median: turns.find(({ byThen }) => byThen >= 0.5)?.turn ?? null,
    turns,
    notWon: played - wins,
  };
}

export function goldfishVerdict({ mean, median, notWon }: Goldfish): string {
  if (mean === null) return "The deck never wins";
  const lost = notWon > 0 ? `; ${counted(notWon, "game")} not won` : "";
  return `Wins on turn ${mean.toFixed(2)} on average${median ? `, median ${median}` : ""}${lost}`;
}

const BAR_WIDTH = 30;

export function describeGoldfish(goldfish: Goldfish): string[] {
  const { turns } = goldfish;
  const most = Math.max(...turns.map(({ games }) => games));
  const rows = turns.map(({ turn, games, byThen }) => [`${turn}`, whole(games), percent(byThen)]);
  const bars = ["", ...turns.map(({ games }) => "█".repeat(Math.ceil((BAR_WIDTH * games) / most)))];
  const chart = columns([["turn", "wins", "by then"], ...rows], 0).map((line, i) => `${line}  ${bars[i]}`.trimEnd());
  return [...(turns.length > 0 ? [...chart, ""] : []), goldfishVerdict(goldfish)];
}
