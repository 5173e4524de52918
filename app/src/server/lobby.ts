import { randomBytes, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { InputError, type Seat } from "stackwise/engine";
import { HostedGame } from "../games/hosted-game.ts";
import type { GameSetup } from "../games/setup.ts";
import { reopen } from "../games/snapshot.ts";
import { digestOf } from "./access.ts";
import { type Host, LiveGame } from "./live-game.ts";

const LIVE_GAMES = 128;
const DAYS_UNTIL_ABANDONED = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Every stored game, the recent ones in memory. */
export class Lobby {
  /** Those that fell out of the cache while in use: there must never be two copies of one game. */
  readonly #held = new Map<string, LiveGame>();
  readonly #recent = new LRUCache<string, LiveGame>({
    max: LIVE_GAMES,
    dispose: (live, id) => {
      for (const [other, held] of this.#held) if (!held.isInUse) this.#held.delete(other);
      if (live.isInUse) this.#held.set(id, live);
    },
  });

  constructor(
    private readonly host: Host,
    private readonly maxGames: number,
  ) {}

  get liveCount(): number {
    return this.#recent.size + this.#held.size;
  }

  get storedCount(): number {
    return this.host.store.size;
  }

  create(setup: GameSetup): { live: LiveGame; tokens: (string | null)[] } {
    const game = new HostedGame(setup);
    const { chairs, watched } = game.table;
    const tokens = chairs.map((chair) => (watched.includes(chair) ? randomBytes(24).toString("base64url") : null));
    const live = new LiveGame(randomUUID(), game, { isStored: false }, this.host);
    const digests = tokens.map((token) => (token === null ? null : digestOf(token)));
    this.#makeRoom();
    this.host.store.write(() => {
      this.host.store.create(live.id, setup, digests);
      live.save();
    });
    this.#recent.set(live.id, live);
    return { live, tokens };
  }

  /** A wrong token and a wrong id get the same refusal. */
  seatOf(id: string, token: string): Seat {
    const seat = this.host.store.seatOf(id, digestOf(token));
    if (seat === undefined) throw new InputError("unknown-game", "no game has that id and that token");
    return seat;
  }

  open(id: string): LiveGame {
    const known = this.#recent.get(id) ?? this.#held.get(id);
    const live = known && !known.isBroken ? known : this.#reopen(id);
    this.#held.delete(id);
    this.#recent.set(id, live);
    return live;
  }

  remove(id: string): void {
    this.host.store.remove(id);
    (this.#recent.peek(id) ?? this.#held.get(id))?.fail(new InputError("unknown-game", "the game was deleted"));
    this.#recent.delete(id);
    this.#held.delete(id);
  }

  /** Stops every AI. No move is lost: each starts again at its game's next request. */
  async close(): Promise<void> {
    const games = [...this.#recent.values(), ...this.#held.values()];
    for (const live of games) live.fail(new InputError("overloaded", "the server is stopping"));
    await Promise.all(games.map((live) => live.cancelSearch()));
  }

  #reopen(id: string): LiveGame {
    try {
      return new LiveGame(id, reopen(this.host.store.read(id)), { isStored: true }, this.host);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
      throw new InputError("unreadable-game", "its record is damaged");
    }
  }

  #makeRoom(): void {
    if (this.host.store.size < this.maxGames) return;
    const id = this.host.store.expendable(Date.now() - DAYS_UNTIL_ABANDONED * DAY_MS);
    if (id === undefined)
      throw new InputError("too-many-games", `this server holds at most ${this.maxGames} games: finish or delete one`);
    this.remove(id);
  }
}
