import {
  type Answer,
  concede,
  DEFAULT_LIMITS,
  type Decision,
  type Game,
  type GameStart,
  type Limits,
  Matchup,
  mulligansTaken,
  type Player,
  Referee,
  type Seat,
} from "stackwise/engine";
import { createAgent } from "../agent.ts";
import type { AgentSpec } from "../agent-spec.ts";
import { playInDetail } from "./details.ts";
import { GOLDFISH_TURNS, goldfish } from "./goldfish.ts";
import { both, firstSeat, listFor, otherSide, type Pairing, type Side, seatOfA, startOf } from "./pairing.ts";
import { failedGame, type GameDetails, type GameRecord, isFinished, mixHash, type Round } from "./record.ts";
import { Stopwatch } from "./stopwatch.ts";

/** What only the calling thread can add to its games. */
export interface TableHooks {
  /** Seats a player for one game, in place of the pairing's agent. */
  createPlayer?(side: Side, seed: number, stream: number, agent: AgentSpec): Player | undefined;
  /** Called before each game's first decision. It may attach an observer. */
  watch?(game: Game, referee: Referee, seatOfA: Seat): void;
  /** Called after each game, however it ended. */
  finish?(game: Game): void;
}

/** Thrown by a player that cannot go on. It loses the game. */
export class Forfeit extends Error {
  constructor(
    readonly seat: Seat,
    reason: string,
  ) {
    super(reason);
  }
}

export const limitsOf = (pairing: Pairing): Limits =>
  pairing.goldfish ? { ...DEFAULT_LIMITS, turns: GOLDFISH_TURNS } : DEFAULT_LIMITS;

/** Plays any round of one pairing. No round depends on those played before it. */
export class Table {
  private readonly matchups: Matchup[] = [];
  private readonly stopwatches = both(() => new Stopwatch());
  private finished: Game | undefined;
  private hash = 0;
  private answers: Answer[] | undefined;

  constructor(
    private readonly pairing: Pairing,
    private readonly hooks: TableHooks = {},
  ) {}

  playRound(round: number): Round {
    const { pairing } = this;
    const seatA = seatOfA(pairing, round);
    const games: Round = [];
    let first = firstSeat(pairing, round);
    do {
      const record = this.playGame(games.length, startOf(pairing, round, games.length, first), seatA);
      games.push(record);
      // CR 103.1: the loser chooses who starts the next game, and here always takes the first turn.
      if (record.winner !== null) first = otherSide(record.winner) ^ seatA;
    } while (!isFinished(games, pairing.bestOf));
    return games;
  }

  private matchupFor(part: number): Matchup {
    const boarded = Math.min(part, 1);
    this.matchups[boarded] ??= new Matchup(
      this.pairing.decks.map((deck) => listFor(deck, part)),
      limitsOf(this.pairing),
    );
    return this.matchups[boarded];
  }

  private playerFor(side: Side, seed: number, stream: number): Player {
    if (side === 1 && this.pairing.goldfish) return goldfish(seed, stream);
    const agent = this.pairing.agents[side];
    return this.hooks.createPlayer?.(side, seed, stream, agent) ?? createAgent(agent, seed, stream);
  }

  private readonly onAnswer = (decision: Decision, answer: Answer): void => {
    let hash = mixHash(this.hash, 2 * answer.length + decision.seat);
    for (let i = 0; i < answer.length; i++) hash = mixHash(hash, answer[i] as number);
    this.hash = hash;
    this.answers?.push([...answer]);
  };

  private playGame(part: number, start: Required<GameStart>, seatA: Seat): GameRecord {
    const sideAt = (seat: Seat) => (seat ^ seatA) as Side;
    const first = sideAt(start.firstPlayer);
    const details: GameDetails | undefined = this.pairing.detailed
      ? { drawn: [[], []], turnsTaken: [0, 0], answers: [] }
      : undefined;
    const players = both((seat) =>
      this.stopwatches[sideAt(seat)].start(this.playerFor(sideAt(seat), start.seed, start.stream + 1 + seat)),
    );
    this.hash = 0;
    this.answers = details?.answers;
    try {
      const matchup = this.matchupFor(part);
      const game = matchup.deal(start, this.finished);
      // A game that an error cuts short is in no state to be used again.
      this.finished = undefined;
      const options = { decks: matchup.decks, openLists: !this.pairing.closedLists, onAnswer: this.onAnswer };
      const referee = new Referee(game, players, options);
      this.hooks.watch?.(game, referee, seatA);
      try {
        if (details) playInDetail(game, referee, sideAt, details);
        else referee.play();
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        concede(game, error.seat);
        return { ...this.recordOf(game, seatA, first, details), forfeit: error.message };
      } finally {
        this.hooks.finish?.(game);
      }
      game.observe(null);
      this.finished = game;
      return this.recordOf(game, seatA, first, details);
    } catch (error) {
      return { ...failedGame(first, error), hash: this.hash, details };
    }
  }

  private recordOf(game: Game, seatA: Seat, first: Side, details: GameDetails | undefined): GameRecord {
    const [a, b] = this.stopwatches;
    const record: GameRecord = {
      outcome: game.outcome as GameRecord["outcome"],
      winner: game.outcome === "won" ? ((game.winner ^ seatA) as Side) : null,
      first,
      turns: game.turn,
      spells: game.spellsCast,
      mulligans: [mulligansTaken(game, seatA), mulligansTaken(game, otherSide(seatA))],
      decisions: [a.decisions, b.decisions],
      ms: [a.ms, b.ms],
      hash: mixHash(mixHash(this.hash, game.winner), game.turn),
    };
    if (details) record.details = details;
    return record;
  }
}
