import { type Game, type GameEvent, InputError, loadGame, type Seat, type Session } from "stackwise/engine";
import { NO_WISHES } from "./auto-pass.ts";
import { Chair } from "./chair.ts";
import type { Answered, JournalEntry } from "./journal.ts";
import { agentsOf, type GameSetup, openSession } from "./setup.ts";
import type { Snapshot } from "./snapshot.ts";
import { Takebacks } from "./takebacks.ts";

/** What a journal comes to. Everything here follows from the entries, so a stored game reopens exactly as it was. */
export class Table {
  session: Session;
  readonly chairs: readonly Chair[];
  /** The seats that someone may look from: those of clients, or both where AIs play each other. */
  readonly watched: readonly Chair[];
  readonly takebacks: Takebacks;
  /** From a snapshot, so that `line` cannot be played again. */
  readonly isResumed: boolean;
  conceded: Seat | null = null;
  #isRewinding = false;

  /** With a snapshot, it starts there. `line` holds the answers that stand. */
  constructor(
    setup: GameSetup,
    snapshot?: Snapshot,
    readonly line: Answered[] = [],
  ) {
    this.chairs = agentsOf(setup).map((agent, seat) => new Chair(seat, agent, setup));
    const clients = this.chairs.filter(({ agent }) => agent === null);
    this.watched = clients.length > 0 ? clients : this.chairs;
    this.takebacks = new Takebacks(clients.map(({ seat }) => seat));
    this.isResumed = snapshot !== undefined;
    this.session = snapshot ? this.#resume(snapshot) : openSession(setup, this.#observe);
  }

  chair(seat: Seat): Chair {
    return this.chairs[seat] as Chair;
  }

  apply(entry: JournalEntry): void {
    const chair = this.chair(entry.seat);
    if (entry.kind === "answer") this.#answer(chair, entry);
    else if (entry.kind === "undo") this.#undo(chair);
    else if (entry.kind === "preferences") chair.preferences = entry.preferences;
    else {
      this.#announce("concede", chair, "concedes");
      this.conceded = entry.seat;
      this.session.concede(entry.seat);
    }
    if (this.session.decision === null) this.takebacks.forfeit();
  }

  readonly #observe = (game: Game, event: GameEvent): void => {
    if (this.#isRewinding) return;
    // A card can be shown and hidden again between two decisions.
    this.takebacks.check(game);
    for (const chair of this.watched) chair.hear(chair.presenter.event(game, event));
  };

  #resume({ save, conceded, chairs }: Snapshot): Session {
    const session = this.#unheard(() => loadGame(save, this.#observe));
    this.conceded = conceded;
    for (const [seat, stored] of chairs.entries()) {
      // A half-made move that these rules do not offer is asked again, as a new decision.
      this.chair(seat).restore({ ...stored, decisionNumber: stored.decisionNumber + Number(session.diverged) });
    }
    return session;
  }

  /** The events on the way to a session's decision are in the logs already. */
  #unheard(open: () => Session): Session {
    this.#isRewinding = true;
    const session = open();
    this.#isRewinding = false;
    return session;
  }

  #answer(chair: Chair, entry: Answered): void {
    const { session } = this;
    const { request } = entry;
    if (session.decision?.seat !== chair.seat) throw new InputError("illegal-answer", "another seat is to answer");
    if (request) {
      this.takebacks.beforeAnswer(chair.seat, session, entry.answer, this.line.length);
      chair.useNumber(request);
      const isPriority = session.decision.kind === "priority";
      const { holdsPriority, passesTurn } = isPriority ? NO_WISHES : chair.wishes;
      chair.wishes = {
        holdsPriority: request.holdPriority ?? holdsPriority,
        passesTurn: request.passUntil ? session.game.turn : passesTurn,
      };
    }
    session.answer(entry.answer);
    this.line.push(entry);
    this.takebacks.check(session.game);
  }

  #undo(chair: Chair): void {
    if (!this.takebacks.allows(chair.seat)) throw new InputError("cannot-undo", "there is no move to take back");
    const { session, length } = this.takebacks.pop();
    chair.useNumber("undo");
    chair.wishes = NO_WISHES;
    for (const other of this.chairs) if (other !== chair) other.decisionNumber++;
    this.line.length = length;
    this.session = this.#unheard(() => session.clone(this.#observe));
    this.#announce("undo", chair, "takes back a move");
  }

  #announce(type: string, { seat, name }: Chair, words: string): void {
    const { turn } = this.session.game;
    for (const chair of this.watched)
      chair.hear({ type, turn, text: `${name} ${words}`, player: seat, subject: null, other: null, amount: 0 });
  }
}
