import type { CardDefinition } from "../card/index.ts";
import { CardTable } from "../profile/table.ts";
import { DEFAULT_LIMITS, Game, type Limits } from "../state/game.ts";
import { NONE, type Seat } from "../state/ids.ts";
import { SeatField, Zone } from "../state/layout.ts";
import { createObject } from "../state/rows.ts";
import { writeSeat } from "../state/seats.ts";
import { draw, shuffleLibrary } from "./library.ts";
import { OPENING_HAND_SIZE } from "./mulligan.ts";

export const STARTING_LIFE = 20;

/** Room for tokens, abilities and last known information, so that few games ever grow. */
const SPARE_ROWS = 30;

/** Players and no cards, with rows for this many. */
export function emptyGame(seats: number, cards: number, table = new CardTable()): Game {
  const game = new Game(table, seats, seats + cards + SPARE_ROWS);
  game.seatCells.forEach((_, cell) => {
    if (cell % SeatField.Size < SeatField.Count) game.seatCells[cell] = NONE;
  });
  for (let seat = 0; seat < seats; seat++) {
    createObject(game, table.blank, seat, Zone.Player);
    writeSeat(game, seat, SeatField.Life, STARTING_LIFE);
  }
  return game;
}

export interface GameStart {
  readonly seed: number;
  /** Tells apart the games of one seed. */
  readonly stream?: number;
  readonly firstPlayer?: Seat;
}

/** Decks seated at a table, from which any number of games can be dealt. */
export class Matchup {
  readonly decks: readonly (readonly CardDefinition[])[];
  private readonly unshuffled: Game;

  constructor(decks: readonly (readonly CardDefinition[])[], limits: Limits = DEFAULT_LIMITS) {
    const game = emptyGame(decks.length, decks.flat().length);
    for (const [seat, deck] of decks.entries())
      for (const card of deck) createObject(game, game.table.card(card), seat, Zone.Library);
    game.limits = limits;
    this.decks = decks;
    this.unshuffled = game;
  }

  /** A game at its first mulligan decision. Passing a finished game as `reuse` saves its buffers. */
  deal({ seed, stream = 0, firstPlayer = 0 }: GameStart, reuse?: Game): Game {
    const game = reuse?.copyFrom(this.unshuffled) ?? this.unshuffled.copy();
    game.random.reseed(seed, stream);
    game.active = game.priority = game.lastRegularTurn = firstPlayer;
    for (let seat = 0; seat < game.seats; seat++) {
      shuffleLibrary(game, seat);
      draw(game, seat, OPENING_HAND_SIZE);
    }
    return game;
  }
}
