import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "stackwise/engine";
import type { JournalEntry } from "../games/journal.ts";
import type { LoggedEvent } from "../games/protocol.ts";
import type { GameSetup } from "../games/setup.ts";
import type { Snapshot, StoredGame } from "../games/snapshot.ts";

const VERSION = 1;

const SCHEMA = `
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    touched INTEGER NOT NULL,
    over INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX games_by_age ON games (over, touched);
  CREATE TABLE setups (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup TEXT NOT NULL
  ) STRICT;
  CREATE TABLE tokens (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    digest BLOB NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game, digest)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE journal (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    entries TEXT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (game, position)
  ) STRICT;
  CREATE TABLE snapshots (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    snapshot TEXT NOT NULL
  ) STRICT;
  PRAGMA user_version = ${VERSION};`;

/** What has happened since a game was last stored. */
export interface Progress {
  /** The journal's length, with `entries`. */
  position: number;
  entries: readonly JournalEntry[];
  /** By seat. */
  events: LoggedEvent[][];
  snapshot: Snapshot;
  isOver: boolean;
}

function open(file: string): Database.Database {
  mkdirSync(dirname(file), { recursive: true });
  // It holds every secret of every game, so only its owner reads it.
  writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const database = new Database(file, { timeout: 0 });
  try {
    // The lock lasts as long as the process, however that ends.
    database.pragma("locking_mode = EXCLUSIVE");
    const version = database.pragma("user_version", { simple: true }) as number;
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    if (version > VERSION)
      throw new InputError("unsupported-version", `written in version ${version}: a newer stackwise reads it`, {
        file,
      });
    if (tables.length > 0 && !(version > 0 && tables.includes("snapshots")))
      throw new InputError("invalid-database", "it is another program's database: give --database a new file", {
        file,
      });
    database.pragma("journal_mode = WAL");
    // With less, a power cut could take back moves that a client has been shown.
    database.pragma("synchronous = FULL");
    database.pragma("cache_size = -2000");
    database.transaction(() => version === 0 && database.exec(SCHEMA)).exclusive();
    if (database.pragma("quick_check(1)", { simple: true }) !== "ok")
      throw new Database.SqliteError("it fails SQLite's check", "SQLITE_CORRUPT");
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function refusal(error: unknown, file: string): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  if (error.code.startsWith("SQLITE_BUSY"))
    return new InputError("database-in-use", "another process has it open; give this one its own --database", { file });
  if (!/^SQLITE_(CORRUPT|NOTADB)/.test(error.code))
    return new InputError("cannot-store", `cannot be opened, and is as it was: ${error.message}`, { file });
  const reason = `cannot be used as a games database (${error.message}). Move it aside to start with no games`;
  return new InputError("invalid-database", reason, { file });
}

const prepare = (database: Database.Database) => ({
  addGame: database.prepare<[string, number]>("INSERT INTO games (id, touched) VALUES (?, ?)"),
  addSetup: database.prepare<[string, string]>("INSERT INTO setups VALUES (?, ?)"),
  addToken: database.prepare<[string, Buffer, number]>("INSERT INTO tokens VALUES (?, ?, ?)"),
  append: database.prepare<[string, number, string, string]>("INSERT INTO journal VALUES (?, ?, ?, ?)"),
  setSnapshot: database.prepare<[string, string]>(
    "INSERT INTO snapshots VALUES (?, ?) ON CONFLICT DO UPDATE SET snapshot = excluded.snapshot",
  ),
  touch: database.prepare<[number, number, string]>("UPDATE games SET touched = ?, over = ? WHERE id = ?"),
  remove: database.prepare<[string]>("DELETE FROM games WHERE id = ?"),
  count: database.prepare<[], number>("SELECT count(*) FROM games").pluck(),
  seat: database.prepare<[string, Buffer], number>("SELECT seat FROM tokens WHERE game = ? AND digest = ?").pluck(),
  setup: database.prepare<[string], string>("SELECT setup FROM setups WHERE game = ?").pluck(),
  snapshot: database.prepare<[string], string>("SELECT snapshot FROM snapshots WHERE game = ?").pluck(),
  journal: database.prepare<[string], { entries: string; events: string }>(
    "SELECT entries, events FROM journal WHERE game = ? ORDER BY position",
  ),
  oldest: database
    .prepare<[number, number], string>("SELECT id FROM games WHERE over = ? AND touched <= ? ORDER BY touched LIMIT 1")
    .pluck(),
});

/** Games in SQLite. Each write is one transaction, committed before it returns. */
export class GameStore {
  readonly #database: Database.Database;
  readonly #sql: ReturnType<typeof prepare>;

  constructor(file: string) {
    try {
      this.#database = open(file);
      this.#sql = prepare(this.#database);
    } catch (error) {
      throw refusal(error, file);
    }
  }

  get size(): number {
    return this.#sql.count.get() as number;
  }

  /** `digests` are those of the seats' tokens. */
  create(id: string, setup: GameSetup, digests: readonly (Buffer | null)[]): void {
    this.write(() => {
      this.#sql.addGame.run(id, Date.now());
      this.#sql.addSetup.run(id, JSON.stringify(setup));
      for (const [seat, digest] of digests.entries()) if (digest) this.#sql.addToken.run(id, digest, seat);
    });
  }

  append(id: string, { position, entries, events, snapshot, isOver }: Progress): void {
    this.write(() => {
      this.#sql.append.run(id, position, JSON.stringify(entries), JSON.stringify(events));
      this.#sql.setSnapshot.run(id, JSON.stringify(snapshot));
      this.#sql.touch.run(Date.now(), Number(isOver), id);
    });
  }

  remove(id: string): void {
    this.write(() => this.#sql.remove.run(id));
  }

  seatOf(id: string, digest: Buffer): number | undefined {
    return this.#sql.seat.get(id, digest);
  }

  read(id: string): StoredGame {
    const rows = this.#sql.journal.all(id);
    const events = rows.map((row): LoggedEvent[][] => JSON.parse(row.events));
    return {
      setup: JSON.parse(this.#sql.setup.get(id) as string),
      journal: rows.flatMap(({ entries }): JournalEntry[] => JSON.parse(entries)),
      logs: [0, 1].map((seat) => events.flatMap((bySeat) => bySeat[seat] ?? [])),
      snapshot: JSON.parse(this.#sql.snapshot.get(id) as string),
    };
  }

  /** The oldest finished game, or else the oldest that has been left since `abandonedBy`. */
  expendable(abandonedBy: number): string | undefined {
    return this.#sql.oldest.get(1, Number.MAX_SAFE_INTEGER) ?? this.#sql.oldest.get(0, abandonedBy);
  }

  close(): void {
    this.#database.close();
  }

  /** Writes made within `work` are all kept, or none. */
  write(work: () => void): void {
    try {
      this.#database.transaction(work)();
    } catch (error) {
      if (!(error instanceof Database.SqliteError)) throw error;
      throw new InputError("cannot-store", `nothing was changed, as the server cannot write: ${error.message}`);
    }
  }
}
