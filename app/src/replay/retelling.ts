import { Conceded, dealReplay, type Replay, ReplayDiverged } from "stackwise/ai";
import {
  advance,
  concede,
  type Game,
  labelsOf,
  lifeOf,
  narrator,
  objectsIn,
  type Reader,
  type Seat,
  Stage,
  Zone,
} from "stackwise/engine";

const SEATS = [0, 1] as const;
const SHOWN_ZONES = { battlefield: Zone.Battlefield, hand: Zone.Hand, graveyard: Zone.Graveyard, exile: Zone.Exile };

/** A recorded game, played again and told in words, a turn at a time. */
export class Retelling {
  /** Why the game did not end as a game should: an engine error, or a record that no longer fits. */
  fault: string | undefined;
  private readonly game: Game;
  private readonly reader: Reader;
  private lines: string[];

  constructor(private readonly replay: Replay) {
    this.game = dealReplay(replay);
    this.reader = { viewer: null, names: replay.seats.map(({ name }) => name) };
    this.lines = SEATS.map((seat) => {
      const { name, deck, agent } = replay.seats[seat];
      const first = seat === replay.start.firstPlayer ? ", goes first" : "";
      return `${name}: ${name === deck ? "" : `${deck}, `}played by ${agent}${first}`;
    });
    this.game.observe(narrator(this.reader, (line) => this.lines.push(line)));
  }

  /** The turn that `next` will tell. The mulligans are turn 0. */
  get turn(): number {
    return this.game.turn;
  }

  get isOver(): boolean {
    return this.game.stage === Stage.Over || this.fault !== undefined;
  }

  next(): string[] {
    const { turn } = this;
    try {
      while (!this.isOver && this.turn === turn) this.advance();
      if (turn === 0)
        for (const seat of SEATS) this.lines.push(`${this.nameOf(seat)} keeps ${this.cardsIn(seat, Zone.Hand)}`);
      if (this.isOver) this.end();
    } catch (error) {
      this.fail(error);
    }
    if (this.fault) this.lines.push(this.fault);
    return this.lines.splice(0);
  }

  rest(): string[] {
    const turns: string[][] = [];
    while (!this.isOver) turns.push(this.next());
    return turns.flat();
  }

  /** Both players' life and cards, hidden or not. */
  board(): string[] {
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

  private end(): void {
    const { outcome, winner, turn } = this.game;
    const recorded = this.replay.result;
    const ending = outcome === "won" ? `${this.nameOf(winner)} wins` : outcome === "draw" ? "A draw" : "Capped";
    this.lines.push(`${ending} in turn ${turn}`);
    if (outcome !== recorded.outcome || turn !== recorded.turns || (outcome === "won" && winner !== recorded.winner))
      throw new ReplayDiverged("it ends differently");
  }

  private fail(error: unknown): void {
    const recorded = this.replay.result.error;
    if (!(error instanceof ReplayDiverged))
      this.fault = `Engine error: ${error instanceof Error ? error.message : error}`;
    else if (recorded) this.fault = `The recorded game ended in an error: ${recorded.split("\n", 1)}`;
    else this.fault = `The game no longer goes as it was recorded: ${error.message}`;
  }
}
