import type { Pairing, RunSummary } from "stackwise/ai";
import { counted } from "../cli/output.ts";
import { columns, percent, range, shareOf, whole } from "./format.ts";

const milliseconds = (ms: number) => (ms >= 100 ? whole(ms) : ms.toPrecision(2));

/** The lines that end every run's summary. */
export function describeRun(summary: RunSummary, seed: number): string[] {
  const { games, draws, capped, errors, turns, seconds, signature } = summary;
  const length = `${(turns / Math.max(games - errors, 1)).toFixed(1)} turns a game`;
  return [
    `${counted(games, "game")} in ${seconds.toFixed(1)} s: ${counted(draws, "draw")}, ${whole(capped)} capped, ${counted(errors, "error")}; ${length}`,
    `Seed ${seed}, signature ${signature}`,
  ];
}

export function describeMatch(summary: RunSummary, { decks, agents, swapDecks, seed }: Pairing): string[] {
  const { wins, matches, onThePlay, mulligans, msPerDecision, games, score, interval } = summary;
  const rows = ([0, 1] as const).map((side) => [
    "AB".charAt(side),
    agents[side].name,
    swapDecks ? `${decks[0].name} and ${decks[1].name}` : decks[side].name,
    ...(matches ? [whole(matches.wins[side])] : []),
    whole(wins[side]),
    shareOf(onThePlay[side].wins, onThePlay[side].games),
    (mulligans[side] / games).toFixed(2),
    milliseconds(msPerDecision[side]),
  ]);
  const head = [
    "",
    "agent",
    "deck",
    ...(matches ? ["matches"] : []),
    "wins",
    "on the play",
    "mulligans",
    "ms/decision",
  ];
  return [
    ...columns([head, ...rows], 3),
    "",
    `A scores ${percent(score)}${matches ? ` of ${whole(matches.played)} matches` : ""} (95% interval ${range(interval)})`,
    ...describeRun(summary, seed),
  ];
}
