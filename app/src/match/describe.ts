import type { ComparisonResult, CrossTable, Difference, Pairing, Run, RunSummary } from "stackwise/ai";
import { columns, counted, milliseconds, percent, points, range, shareOf, signed, whole } from "../format.ts";

export const describeEndings = ({ draws, capped, errors }: Pick<RunSummary, "draws" | "capped" | "errors">): string =>
  `${counted(draws, "draw")}, ${whole(capped)} capped, ${counted(errors, "error")}`;

/** In turns, of the games that were played out. */
export const meanLength = ({ turns, games, errors }: RunSummary): string =>
  (turns / Math.max(games - errors, 1)).toFixed(1);

/** The lines that end every run's summary. */
export function describeRun(summary: RunSummary & { resumed?: number }, seed: number): string[] {
  const { games, seconds, signature, resumed, forfeits } = summary;
  const played = `${counted(games, "game")}${resumed ? ` (${whole(resumed)} resumed)` : ""} in ${seconds.toFixed(1)} s`;
  return [
    `${played}: ${describeEndings(summary)}; ${meanLength(summary)} turns a game`,
    ...(forfeits ? [`A forfeited ${counted(forfeits.games[0], "game")}, and B ${whole(forfeits.games[1])}`] : []),
    ...(forfeits?.reasons ?? []).map(({ game, side, reason }) => `  game ${game}: ${"AB".charAt(side)} ${reason}`),
    `Seed ${seed}, signature ${signature}`,
  ];
}

export function describeMatch(summary: RunSummary, { decks, agents, swapDecks }: Pairing): string[] {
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
  const won = matches ? ["matches", "games"] : ["wins"];
  return [
    ...columns([["", "agent", "deck", ...won, "on the play", "mulligans", "ms/decision"], ...rows], 3),
    "",
    `A scores ${percent(score)}${matches ? ` of ${whole(matches.played)} matches` : ""} (95% interval ${range(interval)})`,
  ];
}

/** More would not fit a terminal. The report and the JSON have every matchup. */
const MAX_MATRIX_DECKS = 20;

function describeMatrix({ decks, matrix, ratings }: CrossTable): string[] {
  if (decks.length > MAX_MATRIX_DECKS) return [];
  const order = ratings.map(({ deck }) => decks.indexOf(deck));
  const rows = order.map((row, rank) => [
    `${rank + 1}`,
    decks[row] ?? "",
    ...order.map((column) => matrix[row]?.[column]).map((cell) => (cell ? whole(100 * cell.score) : "-")),
  ]);
  return [...columns([["", "% against", ...order.map((_, rank) => `${rank + 1}`)], ...rows], 2), ""];
}

function describeGauntlet({ decks, matrix }: CrossTable): string[] {
  const rows = (matrix[0] ?? []).flatMap((cell, column) =>
    cell ? [[decks[column] ?? "", percent(cell.score), range(cell.interval)]] : [],
  );
  return [...columns([[`${decks[0]} against`, "score", "95% interval"], ...rows]), ""];
}

/** In a gauntlet one deck plays every game as A, so the run's score is its own. */
export const gauntletVerdict = ({ decks, score, interval }: CrossTable & RunSummary): string =>
  `${decks[0]} scores ${percent(score)} against the field (95% interval ${range(interval)})`;

export function describeTournament(table: CrossTable & RunSummary, isGauntlet: boolean): string[] {
  const rows = table.ratings.map(({ deck, rating, interval, score, games }, rank) => [
    `${rank + 1}`,
    deck,
    signed(rating),
    range(interval, signed),
    percent(score),
    whole(games),
  ]);
  return [
    ...(isGauntlet ? describeGauntlet(table) : describeMatrix(table)),
    ...columns([["", "deck", "Elo", "95% interval", "score", "games"], ...rows], 2),
    "",
    ...(isGauntlet ? [gauntletVerdict(table)] : []),
  ];
}

/** How the main decks of a comparison's versions differ: "The change: +2 Shock, -2 Duress". */
export function changesIn({ pairings }: Run): string {
  const counts = new Map<string, number>();
  for (const [version, sign] of [-1, 1].entries())
    for (const { name } of pairings[version]?.decks[0].main ?? []) counts.set(name, (counts.get(name) ?? 0) + sign);
  const changes = [...counts].filter(([, count]) => count !== 0).sort(([, a], [, b]) => b - a);
  return `The change: ${changes.map(([name, count]) => `${signed(count)} ${name}`).join(", ") || "none in the main deck"}`;
}

export function verdictOf({ versions: [before, after], difference, interval }: ComparisonResult): string {
  const figure = `${points(difference)} points (95% interval ${range(interval, points)})`;
  if (interval[0] <= 0 && interval[1] >= 0) return `No clear difference between ${after} and ${before}: ${figure}`;
  return `${after} is ${difference > 0 ? "better" : "worse"} than ${before}: ${figure}`;
}

export function describeComparison(result: ComparisonResult): string[] {
  const row = (label: string, { scores, difference, interval }: Difference) => [
    label,
    ...scores.map(percent),
    points(difference),
    range(interval, points),
  ];
  return [
    ...columns([
      ["against", ...result.versions, "difference", "95% interval"],
      ...result.opponents.map((opponent) => row(opponent.deck, opponent)),
      row("the field", result),
    ]),
    "",
    verdictOf(result),
  ];
}
