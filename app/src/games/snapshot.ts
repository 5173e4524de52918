import { isDeepStrictEqual } from "node:util";
import { loadGame, type Save, type Seat, saveGame } from "stackwise/engine";
import type { Chair } from "./chair.ts";
import { HostedGame } from "./hosted-game.ts";
import type { JournalEntry } from "./journal.ts";
import type { LoggedEvent } from "./protocol.ts";
import type { GameSetup } from "./setup.ts";
import type { Table } from "./table.ts";

/** Where a game stands. Unlike a journal's answers, it does not depend on how an engine numbers its moves. */
export interface Snapshot {
  save: Save;
  conceded: Seat | null;
  chairs: Chair["snapshot"][];
}

export interface StoredGame {
  setup: GameSetup;
  journal: JournalEntry[];
  /** By seat. */
  logs: LoggedEvent[][];
  snapshot: Snapshot;
}

export const snapshotOf = ({ session, conceded, chairs }: Table): Snapshot => ({
  save: saveGame(session),
  conceded,
  chairs: chairs.map(({ snapshot }) => snapshot),
});

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Null unless the journal still leads to the snapshot. Changed rules can also make it lead, legally, somewhere else. */
function replayed({ setup, journal, snapshot }: StoredGame): HostedGame | null {
  let game: HostedGame;
  try {
    game = new HostedGame(setup, journal);
  } catch {
    return null;
  }
  const reached = asStored(snapshotOf(game.table));
  // Loading and saving again puts an older version's save in today's words.
  const fits =
    isDeepStrictEqual(reached, snapshot) ||
    isDeepStrictEqual(reached, asStored({ ...snapshot, save: saveGame(loadGame(snapshot.save)) }));
  return fits ? game : null;
}

/** From the journal, which also restores what can be undone, or else from the snapshot. */
export function reopen(stored: StoredGame): HostedGame {
  const game = replayed(stored) ?? new HostedGame(stored.setup, stored.journal, stored.snapshot);
  for (const chair of game.table.chairs) chair.log = stored.logs[chair.seat] ?? [];
  return game;
}
