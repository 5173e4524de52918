import type { CardDefinition } from "../card/index.ts";
import type { Answer, Decision } from "../choice/decision.ts";
import { randomAnswer } from "../choice/random-answer.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import type { Random } from "../state/random.ts";
import { maskedCopy } from "./mask.ts";
import { type Moment, momentOf } from "./moment.ts";
import { type Situation, situationOf } from "./situation.ts";
import type { Trail } from "./trail.ts";

/** Who knows which deck lists. */
export interface DeckKnowledge {
  /** By seat. Each player knows their own; null is a list that nobody has. */
  readonly decks?: readonly (readonly CardDefinition[] | null)[];
  /** Everyone knows every list. */
  readonly openLists?: boolean;
}

/** All that a player is given. The true state stays inside it. */
export class SeatView {
  readonly seat: Seat;
  /** The deck lists that this seat knows, by seat. */
  readonly decks: Situation["decks"];
  readonly #game: Game;
  readonly #trail: Trail | null;
  #masked: Game | undefined;

  constructor(game: Game, seat: Seat, trail: Trail | null, { decks = [], openLists = false }: DeckKnowledge) {
    this.seat = seat;
    const known: Situation["decks"][number][] = [];
    for (let owner = 0; owner < game.seats; owner++)
      known.push(openLists || owner === seat ? (decks[owner] ?? null) : null);
    this.decks = known;
    this.#game = game;
    this.#trail = trail;
  }

  /** The game as this seat sees it now. Each call makes the copy afresh in the same buffers. */
  look(): Game {
    this.#masked = maskedCopy(this.#game, this.seat, this.#masked);
    return this.#masked;
  }

  /** Enough to pass most priorities by, without the cost of `look`. */
  moment(): Moment {
    return momentOf(this.#game);
  }

  /** For a player that `simulates`: what a `Sampler` needs to play this decision out in guessed worlds. */
  situation(decision: Decision): Situation {
    if (this.#trail === null) throw new Error("Only a player that declares `simulates` can ask for a situation");
    return situationOf(this.#game, this.#trail, decision, this.decks);
  }

  /** Needs no masked copy, as it reads only what is public. */
  randomAnswer(decision: Decision, random: Random): Answer {
    return randomAnswer(this.#game, decision, random);
  }
}
