import {
  type Answer,
  type CardDefinition,
  faultIn,
  type Game,
  type GameStart,
  type Limits,
  Matchup,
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
  answers: Answer[];
  result: { outcome: GameRecord["outcome"]; winner: Seat | null; turns: number; error?: string | undefined };
}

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
    answers: details?.answers ?? [],
    result: { outcome, winner: winner === null ? null : winner ^ seatA, turns, error },
  };
}

/** The game no longer goes as it was recorded: the rules have changed, or the record stops short. */
export class ReplayDiverged extends Error {
  override readonly name = "ReplayDiverged";
}

/** The game at its first decision, with a chooser that gives the recorded answers or else throws `ReplayDiverged`. */
export function dealReplay({ cards, seats, start, limits, answers }: Replay): Game {
  const decks = seats.map(({ main }) => main.map((index) => cards[index] as CardDefinition));
  const game = new Matchup(decks, limits).deal(start);
  let given = 0;
  game.chooser = {
    choose(_, decision) {
      const answer = answers[given++];
      const fault = answer ? faultIn(game, decision, answer) : "the record ends before it";
      if (answer && fault === null) return answer;
      throw new ReplayDiverged(`answer ${given}, in turn ${game.turn}, does not fit: ${fault}`);
    },
  };
  return game;
}
