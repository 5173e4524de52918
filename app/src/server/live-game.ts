import type { Seat } from "stackwise/engine";
import type { HostedGame } from "../games/hosted-game.ts";
import type { GameState } from "../games/protocol.ts";
import { snapshotOf } from "../games/snapshot.ts";
import { LIMITS } from "./limits.ts";
import type { Searches } from "./searches.ts";
import type { GameStore } from "./store.ts";

export interface Host {
  readonly store: GameStore;
  readonly searches: Searches;
  readonly report: (error: unknown) => void;
}

export interface Watcher {
  changed(): void;
  failed(error: unknown): void;
}

/** A game in memory: it stores its changes before anyone is shown them, and runs the AI while someone is there to see. */
export class LiveGame {
  readonly watchers = new Set<Watcher>();
  /** Memory no longer agrees with the database, so the game has to be opened again. */
  isBroken = false;
  /** The lengths of the journal and of each log in the database. Null for a new game. */
  #stored: { entries: number; events: number[] } | null;
  #failure: unknown;
  #isWanted = false;
  #thinking: { done: Promise<void>; stop: AbortController } | null = null;

  constructor(
    readonly id: string,
    readonly game: HostedGame,
    { isStored }: { isStored: boolean },
    private readonly host: Host,
  ) {
    this.#stored = isStored ? this.#lengths : null;
    game.onChange = () => this.#changed();
  }

  get isInUse(): boolean {
    return !this.isBroken && (this.watchers.size > 0 || this.#thinking !== null);
  }

  state(seat: Seat, since: number): GameState {
    this.save();
    return this.game.state(seat, since);
  }

  /** Call before showing anything of the game. A client's move and the AI's replies to it are then one write. */
  save(): void {
    const { journal, table } = this.game;
    const stored = this.#stored;
    if (journal.length === stored?.entries) return;
    if (this.isBroken) throw this.#failure;
    try {
      this.host.store.append(this.id, {
        position: journal.length,
        entries: journal.slice(stored?.entries),
        events: table.chairs.map(({ log, seat }) => log.slice(stored?.events[seat])),
        snapshot: snapshotOf(table),
        isOver: table.session.decision === null,
      });
    } catch (error) {
      this.fail(error);
      throw error;
    }
    this.#stored = this.#lengths;
  }

  get #lengths() {
    const { journal, table } = this.game;
    return { entries: journal.length, events: table.chairs.map(({ log }) => log.length) };
  }

  #changed(): void {
    // An undo or a concession can make a search pointless.
    if (!this.game.isAiToMove) this.cancelSearch();
    for (const watcher of [...this.watchers]) watcher.changed();
  }

  /** Starts the AI if it is to move and has not been started. */
  think(): void {
    this.#isWanted = true;
    if (this.#thinking !== null || this.isBroken || !this.game.isAiToMove) return;
    const stop = new AbortController();
    const done = this.host.searches
      .run(stop.signal, (options) =>
        this.game.playAi({ ...options, deadlineMs: LIMITS.deadlineMs }, this.host.searches.takeTurn),
      )
      .then(() => void (this.isBroken || this.save()))
      .catch((error) => {
        if (this.watchers.size === 0) this.host.report(error);
        this.fail(error);
      })
      .finally(() => {
        this.#thinking = null;
        if (this.#isWanted) this.think();
      });
    this.#thinking = { done, stop };
  }

  watch(watcher: Watcher): void {
    this.watchers.add(watcher);
    this.think();
  }

  /** When the last client leaves, its search is cancelled. The AI starts again at the next request. */
  unwatch(watcher: Watcher, { hasLeft }: { hasLeft: boolean }): void {
    this.watchers.delete(watcher);
    if (hasLeft && this.watchers.size === 0) this.cancelSearch();
  }

  cancelSearch(): Promise<void> | undefined {
    this.#isWanted = false;
    this.#thinking?.stop.abort();
    return this.#thinking?.done;
  }

  fail(error: unknown): void {
    this.isBroken = true;
    this.#failure = error;
    this.cancelSearch();
    for (const watcher of [...this.watchers]) watcher.failed(error);
    this.watchers.clear();
  }

  /** Until it is not an AI's move, the client leaves, or the longest deadline has passed. */
  untilClientMoves(left: AbortSignal): Promise<void> {
    if (!this.game.isAiToMove || left.aborted) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const end = (settle: () => void) => {
        clearTimeout(timer);
        left.removeEventListener("abort", finish);
        this.unwatch(watcher, { hasLeft: left.aborted });
        settle();
      };
      const finish = () => end(resolve);
      const timer = setTimeout(finish, LIMITS.deadlineMs);
      const watcher: Watcher = {
        changed: () => this.game.isAiToMove || finish(),
        failed: (error) => end(() => reject(error)),
      };
      left.addEventListener("abort", finish);
      this.watch(watcher);
    });
  }
}
