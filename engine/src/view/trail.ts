import type { CardDefinition } from "../card/index.ts";
import type { Answer, Decision } from "../choice/decision.ts";
import type { Chance, Game } from "../state/game.ts";
import type { Id, Seat } from "../state/ids.ts";
import { knows } from "../state/knowledge.ts";
import { cardOf } from "../state/objects.ts";

/** A card that a seat knows to be in a slot. */
export type Pin = readonly [slot: number, card: CardDefinition];

export interface Answered {
  readonly kind: "answer";
  readonly seat: Seat;
  readonly to: Decision["kind"];
  readonly answer: Answer;
  readonly secret: boolean;
}

export type TrailEntry =
  | Answered
  | { readonly kind: "roll"; readonly outcome: number }
  /** Nobody sees its outcome. `seen` is what each seat knew just before, by seat. */
  | { readonly kind: "shuffle"; readonly seen: readonly (readonly Pin[])[] };

export function pinsOf(game: Game, seat: Seat): Pin[] {
  const pins: Pin[] = [];
  for (let slot = game.seats; slot < game.slots; slot++) {
    const { card } = cardOf(game, slot);
    if (card !== null && knows(game, seat, slot)) pins.push([slot, card]);
  }
  return pins;
}

/** A game in mid-decision, as its last clean point and what has been answered and left to chance since. */
export class Trail implements Chance {
  readonly snapshot: Game;
  entries: TrailEntry[] = [];

  constructor(game: Game) {
    this.snapshot = game.copy();
  }

  /** The game is at a clean point. */
  mark(game: Game): void {
    this.snapshot.copyFrom(game);
    if (this.entries.length > 0) this.entries = [];
  }

  answered(decision: Decision, answer: Answer): void {
    this.entries.push({
      kind: "answer",
      seat: decision.seat,
      to: decision.kind,
      answer,
      secret: isSecret(decision),
    });
  }

  roll(game: Game, sides: number): number {
    const outcome = game.random.below(sides);
    this.entries.push({ kind: "roll", outcome });
    return outcome;
  }

  shuffle(game: Game, _places: readonly Id[], shuffle: () => void): void {
    this.entries.push({ kind: "shuffle", seen: Array.from({ length: game.seats }, (_, seat) => pinsOf(game, seat)) });
    shuffle();
  }
}

/** Whether the other seats do not see the answer. A pick of hidden cards is not secret: it names only rows. */
const isSecret = (decision: Decision) =>
  decision.kind === "option" && decision.effect?.kind === "vote" && decision.effect.secret === true;
