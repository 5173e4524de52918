import { type Answer, advance, type Game, Matchup, once, type Seat, Stage } from "stackwise/engine";
import { featuresOf, INPUTS } from "../eval/index.ts";
import type { Executor } from "../match/executor.ts";
import { type Pairing, startOf } from "../match/pairing.ts";
import type { GameRecord } from "../match/record.ts";
import { type PlayedRound, playLegs } from "../match/schedule.ts";
import { countEnding, type Deals, type Endings, legsOf } from "./deals.ts";

/** The start of a turn with every card shown, which is where the search asks the evaluator. */
export interface TurnStart {
  mover: Seat;
  inputs: Float64Array;
}

export interface SelfPlayGame {
  /** Null for a draw or a capped game. */
  winner: Seat | null;
  /** None if the game ended in an error. */
  turns: TurnStart[];
}

/** Follows self-play game by game. */
export interface Recorder {
  turn(game: Game, start: TurnStart): void;
  end(played: PlayedRound): void;
}

/** Enough to pay for compiling the decks. */
export const GAMES_PER_PAIRING = 40;
/** Where a deck meets itself, no feature can win by standing for the better deck. */
const MIRRORS = 0.3;

const matchupOf = once(({ decks }: Pairing) => new Matchup(decks.map(({ main }) => main)));

/** Plays the recorded answers again, so that self-play needs nothing special of an executor. */
function readGame(played: PlayedRound, recorder?: Recorder): SelfPlayGame {
  const { pairing } = played.leg;
  const record = played.games[0] as GameRecord;
  const turns: TurnStart[] = [];
  if (record.outcome !== "error") {
    const game = matchupOf(pairing).deal(startOf(pairing, played.round, 0, record.first));
    let given = 0;
    game.chooser = { choose: () => record.details?.answers[given++] as Answer };
    for (let turn = 0; game.stage !== Stage.Over; advance(game)) {
      if (game.turn === turn) continue;
      turn = game.turn;
      const inputs = new Float64Array(INPUTS);
      const start = { mover: featuresOf(game, inputs), inputs };
      turns.push(start);
      recorder?.turn(game, start);
    }
  }
  recorder?.end(played);
  return { winner: record.winner, turns };
}

/** Plays `count` games from the one numbered `from`, which starts a pairing, and counts how they end. */
export async function selfPlay(
  executor: Executor,
  deals: Deals,
  { from, count }: { from: number; count: number },
  endings: Endings,
  recorder?: Recorder,
): Promise<SelfPlayGame[]> {
  const options = { games: GAMES_PER_PAIRING, mirrors: MIRRORS, detailed: true };
  const games: SelfPlayGame[] = [];
  for await (const batch of playLegs(executor, legsOf(deals, from / GAMES_PER_PAIRING, count, options))) {
    for (const played of batch) {
      countEnding(endings, played);
      games.push(readGame(played, recorder));
    }
  }
  return games;
}

/** What the game came to for a seat, from 0 to 1. */
export const resultFor = ({ winner }: SelfPlayGame, seat: Seat): number =>
  winner === null ? 0.5 : Number(winner === seat);
