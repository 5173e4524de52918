import type { CardDefinition, GameStart, Seat } from "stackwise/engine";
import type { AgentSpec } from "../agent-spec.ts";

/** 0 is A, the first agent, and 1 is B. */
export type Side = 0 | 1;
export type Both<Value> = [Value, Value];

export const both = <Value>(make: (side: Side) => Value): Both<Value> => [make(0), make(1)];
export const otherSide = (side: number): Side => (side === 0 ? 1 : 0);

export interface MatchDeck<Card = CardDefinition> {
  name: string;
  main: readonly Card[];
  /** The main deck after the first game of a best-of-three. */
  boarded?: readonly Card[] | undefined;
}

/** Two decks, two agents and a seed: all that decides an endless series of rounds. A round is a game or a best-of-three. */
export interface Pairing<Card = CardDefinition> {
  decks: Both<MatchDeck<Card>>;
  agents: Both<AgentSpec>;
  seed: number;
  bestOf?: 1 | 3 | undefined;
  /** The agents change decks in every second round. */
  swapDecks?: boolean | undefined;
  /** Each agent knows only its own list. */
  closedLists?: boolean | undefined;
  /** B keeps its hand and does nothing. */
  goldfish?: boolean | undefined;
  /** Records also hold `details`, at some cost in speed. */
  detailed?: boolean | undefined;
}

/** A deck keeps its seat, so the two rounds of a pair deal it the same cards. */
export const seatOfA = ({ swapDecks }: Pairing, round: number): Seat => (swapDecks ? round & 1 : 0);

/** The first player changes within a pair. With decks swapped that is the same seat, so seats take turns by pair. */
export const firstSeat = ({ swapDecks }: Pairing, round: number): Seat => (swapDecks ? round >> 1 : round) & 1;

/** A's deck and B's. */
export const decksIn = (pairing: Pairing, round: number): Both<MatchDeck> =>
  both((side) => pairing.decks[(side ^ seatOfA(pairing, round)) as Side]);

const STREAMS_PER_GAME = 4;
const STREAMS_PER_PAIR = 16;

/** With more, two pairs would share a random stream. */
export const MAX_ROUNDS = 2 ** 32 / STREAMS_PER_PAIR;

/** The deal of a round's first, second or third game, counted from 0. The agents draw from the streams that follow it. */
export function startOf({ seed }: Pairing, round: number, part: number, firstPlayer: Seat): Required<GameStart> {
  return { seed, stream: (round >> 1) * STREAMS_PER_PAIR + part * STREAMS_PER_GAME, firstPlayer };
}

export const listFor = <Card>({ main, boarded }: MatchDeck<Card>, part: number) => (part > 0 && boarded) || main;
