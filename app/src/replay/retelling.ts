import { Conceded, dealReplay, type Replay, ReplayDiverged } from "stackwise/ai";
import {
  advance,
  concede,
  type Game,
  labelsOf,
  lifeOf,
  listMoves,
  type NamedMove,
  narrator,
  objectsIn,
  type Reader,
  type Seat,
  Stage,
  Zone,
} from "stackwise/engine";

const SEATS = [0, 1] as const;
const SHOWN_ZONES = { battlefield: Zone.Battlefield, hand: Zone.Hand, graveyard: Zone.Graveyard, exile: Zone.Exile };

/** A turn in words, and both players' life and cards at its end. The mulligans are turn 0. */
export interface ToldTurn {
  turn: number;
  lines: string[];
  board: string[];
}

export interface Telling {
  turns: ToldTurn[];
  /** Why the game did not end as a game should: an engine error, or a record that no longer fits. */
  fault?: string | undefined;
}

export const linesOf = (turns: readonly ToldTurn[]): string[] => turns.flatMap(({ lines }) => lines);

/** Plays a recorded game again, and tells it. `moves` are those that were made. */
export function retell(replay: Replay): Telling & { moves: NamedMove[] } {
  const retelling = new Retelling(replay);
  const turns: ToldTurn[] = [];
  do turns.push(retelling.next());
  while (!retelling.isOver);
  return { turns, fault: retelling.fault, moves: retelling.moves };
}

class Retelling {
  fault: string | undefined;
  readonly moves: NamedMove[];
  private readonly game: Game;
  private readonly reader: Reader;
  private lines: string[];

  constructor(private readonly replay: Replay) {
    this.game = dealReplay(replay);
    this.moves = listMoves(this.game);
    this.reader = { viewer: null, names: replay.seats.map(({ name }) => name) };
    this.lines = SEATS.map((seat) => {
      const { name, deck, agent } = replay.seats[seat];
      const first = seat === replay.start.firstPlayer ? ", goes first" : "";
      return `${name}: ${name === deck ? "" : `${deck}, `}played by ${agent}${first}`;
    });
    this.game.observe(narrator(this.reader, (line) => this.lines.push(line)));
  }

  get isOver(): boolean {
    return this.game.stage === Stage.Over || this.fault !== undefined;
  }

  next(): ToldTurn {
    const { turn } = this.game;
    try {
      while (!this.isOver && this.game.turn === turn) this.advance();
      if (turn === 0)
        for (const seat of SEATS) this.lines.push(`${this.nameOf(seat)} keeps ${this.cardsIn(seat, Zone.Hand)}`);
      if (this.isOver) this.end();
    } catch (error) {
      this.fail(error);
    }
    return { turn, lines: this.lines.splice(0), board: this.board() };
  }

  private board(): string[] {
    return SEATS.flatMap((seat) => [
      `${this.nameOf(seat)}, life ${lifeOf(this.game, seat)}`,
      ...Object.entries(SHOWN_ZONES).flatMap(([word, zone]) => {
        const cards = this.cardsIn(seat, zone);
        return cards ? `  ${word}: ${cards}` : [];
      }),
    ]);
  }

  private advance(): void {
    try {
      advance(this.game);
    } catch (error) {
      if (!(error instanceof Conceded)) throw error;
      const seat = this.replay.conceded as Seat;
      this.lines.push(`${this.nameOf(seat)} concedes`);
      concede(this.game, seat);
    }
  }

  private nameOf(seat: Seat): string {
    return labelsOf(this.game, [seat], this.reader);
  }

  private cardsIn(seat: Seat, zone: Zone): string {
    return labelsOf(this.game, objectsIn(this.game, seat, zone), this.reader);
  }

  private ending({ outcome, winner, turns }: Replay["result"]): string {
    const how = winner === null ? (outcome === "draw" ? "A draw" : "Capped") : `${this.nameOf(winner)} wins`;
    return `${how} in turn ${turns}`;
  }

  private end(): void {
    const { outcome, winner, turn } = this.game;
    const reached = { outcome: outcome as Replay["result"]["outcome"], winner: outcome === "won" ? winner : null };
    const ending = this.ending({ ...reached, turns: turn });
    this.lines.push(ending);
    if (ending !== this.ending(this.replay.result)) throw new ReplayDiverged("it ends differently");
  }

  private fail(error: unknown): void {
    const { result } = this.replay;
    if (!(error instanceof ReplayDiverged))
      this.fault = `Engine error: ${error instanceof Error ? error.message : error}`;
    else if (result.error) this.fault = `The recorded game ended in an error: ${result.error.split("\n", 1)}`;
    else this.fault = `Under this version's rules, the game does not go as it was recorded: ${error.message}`;
    this.lines.push(this.fault);
    if (!(error instanceof ReplayDiverged) || result.error) return;
    this.lines.push("As recorded, it went on:");
    for (const [turn, step, , seat, question, ...words] of error.rest) {
      const asked = question === "priority" ? "" : ` (${question})`;
      this.lines.push(`  Turn ${turn}, ${step}, ${this.nameOf(seat)}${asked}: ${words.join(", ") || "none"}`);
    }
    this.lines.push(this.ending(result));
  }
}
