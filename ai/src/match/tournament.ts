import { InputError } from "stackwise/engine";
import { type FieldRules, pairingOf, refuseRepeatedNames } from "./field.ts";
import type { Interval } from "./interval.ts";
import type { Both, MatchDeck } from "./pairing.ts";
import { type Meeting, rate } from "./ratings.ts";
import { completeRun, type Run, type RunOptions, type RunSummary, Standings } from "./run.ts";
import type { Tally } from "./tally.ts";

export interface Tournament<Deck extends MatchDeck = MatchDeck> extends FieldRules<Deck> {
  decks: readonly Deck[];
  /** This deck alone plays each of `decks`, in place of a round robin. */
  gauntlet?: Deck | undefined;
}

export function tournamentRun<Deck extends MatchDeck>(tournament: Tournament<Deck>): Run {
  const { decks, gauntlet, games } = tournament;
  refuseRepeatedNames(gauntlet ? [gauntlet, ...decks] : decks);
  const meetings = decks.flatMap((deck, index): Both<Deck>[] =>
    gauntlet ? [[gauntlet, deck]] : decks.slice(index + 1).map((other) => [deck, other]),
  );
  if (meetings.length === 0) throw new InputError("invalid-decks", "a tournament needs at least two different decks");
  return { pairings: meetings.map((meeting, draw) => pairingOf(meeting, tournament, draw)), rounds: games };
}

/** One deck's results against another. */
export interface Cell {
  games: number;
  wins: number;
  losses: number;
  draws: number;
  capped: number;
  errors: number;
  score: number;
  interval: Interval;
}

export interface Rating {
  deck: string;
  /** Elo, where the mean of the decks is 0. */
  rating: number;
  interval: Interval;
  games: number;
  /** The mean of its matchups' scores. */
  score: number;
}

export interface CrossTable {
  decks: string[];
  /** The row's deck against the column's, or null where they did not meet. */
  matrix: (Cell | null)[][];
  /** The best first. */
  ratings: Rating[];
}

function cellsOf(tally: Tally): Both<Cell> {
  const { games, wins, draws, capped, errors, score, interval } = tally.totals();
  const cell = { games, wins: wins[0], losses: wins[1], draws, capped, errors, score, interval };
  const [low, high] = interval;
  return [cell, { ...cell, wins: wins[1], losses: wins[0], score: 1 - score, interval: [1 - high, 1 - low] }];
}

export function crossTable({ run, byPairing }: Standings): CrossTable {
  const decks = [...new Set(run.pairings.flatMap((pairing) => pairing.decks.map(({ name }) => name)))];
  const matrix = decks.map(() => decks.map((): Cell | null => null));
  const rowOf = (index: number) => matrix[index] as (Cell | null)[];
  const meetings = run.pairings.map((pairing, index): Meeting => {
    const [a, b] = pairing.decks.map(({ name }) => decks.indexOf(name)) as Both<number>;
    const tally = byPairing[index] as Tally;
    [rowOf(a)[b], rowOf(b)[a]] = cellsOf(tally);
    return { a, b, score: tally.score.mean, count: tally.score.effectiveCount };
  });
  const ratings = rate(decks.length, meetings).map(({ elo, interval }, index): Rating => {
    const cells = rowOf(index).filter((cell) => cell !== null);
    const total = (field: "games" | "score") => cells.reduce((sum, cell) => sum + cell[field], 0);
    const deck = decks[index] as string;
    return { deck, rating: elo, interval, games: total("games"), score: total("score") / cells.length };
  });
  return { decks, matrix, ratings: ratings.sort((a, b) => b.rating - a.rating) };
}

/** What `stackwise tournament` does. */
export async function playTournament<Deck extends MatchDeck>(
  tournament: Tournament<Deck>,
  options?: RunOptions,
): Promise<RunSummary & CrossTable> {
  const standings = await completeRun(new Standings(tournamentRun(tournament)), options);
  return { ...standings.summary(), ...crossTable(standings) };
}
