import {
  type Answer,
  type Game,
  type Id,
  knows,
  objectsIn,
  type Seat,
  type Session,
  Stage,
  Zone,
} from "stackwise/engine";

const MOST_TAKEBACKS = 20;
const ZONES_WITH_SECRETS = [Zone.Library, Zone.Hand, Zone.Battlefield, Zone.Exile, Zone.Stack];

const hiddenFrom = (game: Game, seat: Seat): Id[] =>
  ZONES_WITH_SECRETS.flatMap((zone) => [0, 1].flatMap((holder) => objectsIn(game, holder, zone))).filter(
    (id) => !knows(game, seat, id),
  );

export const isCasting = ({ game, decision }: Session): boolean =>
  game.stage === Stage.Priority && decision !== null && decision.kind !== "priority";

export const isIdlePass = ({ decision }: Session, answer: Answer): boolean =>
  decision?.kind === "priority" && decision.moves.length + answer.length === 0;

export interface Checkpoint {
  readonly session: Session;
  /** How many answers led to it. */
  readonly length: number;
}

/**
 * The decisions that the client who answered last may go back to. They are all forfeit once any client has seen a card
 * that was hidden, or chance has acted, so that an undo never gives a free look.
 */
export class Takebacks {
  #checkpoints: Checkpoint[] = [];
  #seat: Seat | null = null;
  #hidden: Id[][] = [];
  #draws = 0;

  constructor(private readonly clients: readonly Seat[]) {}

  allows(seat: Seat): boolean {
    return seat === this.#seat && this.#checkpoints.length > 0;
  }

  /** How many answers would stand after an undo. */
  get length(): number {
    return this.#checkpoints.at(-1)?.length ?? 0;
  }

  /** Call before a client's answer. The questions of a half-made move go back with it, as does a pass with no other move. */
  beforeAnswer(seat: Seat, session: Session, answer: Answer, length: number): void {
    if (seat !== this.#seat) this.forfeit();
    this.#seat = seat;
    if (isCasting(session) || isIdlePass(session, answer)) return;
    this.#checkpoints = [...this.#checkpoints.slice(1 - MOST_TAKEBACKS), { session: session.clone(), length }];
    this.#watch(session.game);
  }

  /** Call after every answer and event. */
  check(game: Game): void {
    if (this.#checkpoints.length === 0) return;
    const hasSeen = (seat: Seat, at: number) => this.#hidden[at]?.some((id) => knows(game, seat, id));
    if (game.random.d !== this.#draws || this.clients.some(hasSeen)) this.forfeit();
  }

  forfeit(): void {
    this.#checkpoints = [];
  }

  pop(): Checkpoint {
    const checkpoint = this.#checkpoints.pop() as Checkpoint;
    this.#watch(checkpoint.session.game);
    return checkpoint;
  }

  #watch(game: Game): void {
    this.#hidden = this.clients.map((seat) => hiddenFrom(game, seat));
    this.#draws = game.random.d;
  }
}
