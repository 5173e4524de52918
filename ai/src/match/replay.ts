import {
  type Answer,
  type CardDefinition,
  type Decision,
  faultIn,
  type Game,
  type GameStart,
  type Limits,
  loadGame,
  Matchup,
  MoveReader,
  type NamedMove,
  type Seat,
} from "stackwise/engine";
import { CardIndex } from "./pack.ts";
import { type Both, both, listFor, type Pairing, type Side, seatOfA, startOf } from "./pairing.ts";
import type { GameRecord } from "./record.ts";
import { limitsOf } from "./table.ts";

/** One game as its deal and its answers. It holds its cards, so it needs no card file and no agent. */
export interface Replay {
  cards: CardDefinition[];
  /** `main` holds indexes into `cards`. */
  seats: Both<{ name: string; deck: string; agent: string; main: number[] }>;
  start: Required<GameStart>;
  limits: Limits;
  /** A saved game to start from, in place of a deal. */
  saved?: unknown;
  /** Every priority and every way of paying was a question, as at a table with people. */
  asksAll?: boolean | undefined;
  /** The seat that conceded after the last answer. */
  conceded?: Seat | undefined;
  moves?: NamedMove[] | undefined;
  /** Where there are no `moves`: the answers as one version of the engine numbers them. */
  answers?: Answer[] | undefined;
  result: { outcome: GameRecord["outcome"]; winner: Seat | null; turns: number; error?: string | undefined };
}

export type ReplayStart = Omit<Replay, "moves" | "answers" | "result" | "conceded">;

/** Of a game of a `detailed` pairing. `part` is its place in the round, from 0. */
export function replayOf(pairing: Pairing, round: number, part: number, record: GameRecord): Replay {
  const { outcome, winner, first, turns, error, details } = record;
  const seatA = seatOfA(pairing, round);
  const index = new CardIndex();
  const decksTellApart = !pairing.swapDecks && pairing.decks[0].name !== pairing.decks[1].name;
  const seats = both((seat) => ({
    name: decksTellApart ? pairing.decks[seat].name : "AB".charAt(seat ^ seatA),
    deck: pairing.decks[seat].name,
    agent: pairing.agents[(seat ^ seatA) as Side].name,
    main: listFor(pairing.decks[seat], part).map(index.of),
  }));
  return {
    cards: index.cards,
    seats,
    start: startOf(pairing, round, part, first ^ seatA),
    limits: limitsOf(pairing),
    ...(record.forfeit !== undefined && winner !== null && { conceded: 1 - (winner ^ seatA) }),
    ...(details?.moves ? { moves: details.moves } : { answers: details?.answers ?? [] }),
    result: { outcome, winner: winner === null ? null : winner ^ seatA, turns, error },
  };
}

/** The game no longer goes as it was recorded: the rules have changed, or the record stops short. */
export class ReplayDiverged extends Error {
  override readonly name = "ReplayDiverged";

  /** `rest` are the recorded moves that were not made. */
  constructor(
    reason: string,
    readonly rest: readonly NamedMove[] = [],
  ) {
    super(reason);
  }
}

/** The record ends here because a player gave up. */
export class Conceded extends Error {
  override readonly name = "Conceded";
}

/** The game before any answer, and the decks. */
export function startReplay({ cards, seats, start, limits, saved }: ReplayStart) {
  const decks = seats.map(({ main }) => main.map((index) => cards[index] as CardDefinition));
  return { decks, game: saved ? loadGame(saved).snapshot.copy() : new Matchup(decks, limits).deal(start) };
}

function numberedReader(answers: readonly Answer[]): Pick<MoveReader, "next" | "rest"> {
  let given = 0;
  const next = (game: Game, decision: Decision) => {
    const answer = answers[given++];
    const fault = answer && faultIn(game, decision, answer);
    return fault ? `answer ${given} does not fit, as ${fault}` : answer;
  };
  return { next, rest: [] };
}

/** The game at its first decision, with a chooser that gives the recorded answers or else throws `ReplayDiverged`. */
export function dealReplay(replay: Replay): Game {
  const { moves, answers = [], asksAll = false } = replay;
  const { game } = startReplay(replay);
  const reader = moves ? new MoveReader(moves) : numberedReader(answers);
  game.asksEveryPriority = game.asksPayment = asksAll;
  game.chooser = {
    choose(_, decision) {
      const answer = reader.next(game, decision);
      if (typeof answer === "object") return answer;
      if (answer === undefined && replay.conceded !== undefined) throw new Conceded();
      throw new ReplayDiverged(`by turn ${game.turn}, ${answer ?? "the record ends"}`, reader.rest);
    },
  };
  return game;
}
