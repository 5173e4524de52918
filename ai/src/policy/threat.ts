import {
  controllerOf,
  exists,
  type Fate,
  type Game,
  type Id,
  NONE,
  type Projection,
  projectStack,
  stackEntryNodeReach,
} from "stackwise/engine";
import type { Outlook } from "./outlook.ts";
import { position } from "./standing.ts";
import type { Verdict } from "./verdict.ts";

/** What is left once the stack has emptied, as the seat sees it; with `without`, had that entry been countered. */
export const projected = ({ game, seat }: Outlook, without: Id = NONE): Projection =>
  projectStack(game, { viewer: seat, countered: without });

/** Whether the stack removes a permanent, or keeps an entry from resolving. */
export const fateOf = (outlook: Outlook, id: Id, without: Id = NONE): Fate | null =>
  outlook.game.stack.length === 0 ? null : (projected(outlook, without).doomed.get(id) ?? null);

/** The opponent's entries that act, or might act, on an object or player, topmost first. */
export function entriesActingOn({ game, seat }: Outlook, id: Id): Id[] {
  const actsOnIt = (entry: Id) =>
    stackEntryNodeReach(game, entry, { viewer: seat }).some(
      ({ actsOn, possible }) => actsOn.includes(id) || possible.includes(id),
    );
  return game.stack
    .map((entry) => entry.id)
    .filter((entry) => controllerOf(game, entry) !== seat && actsOnIt(entry))
    .reverse();
}

const worthOf = (outlook: Outlook, { board }: Projection) => position({ ...outlook, game: board });

/** How many points worse off an entry leaves the seat, on this board and with the rest of this stack. */
export const entryThreat = (outlook: Outlook, entry: Id): number =>
  worthOf(outlook, projected(outlook, entry)) - worthOf(outlook, projected(outlook));

/** The entry that a move put on the stack of `after`, if any. */
export function newEntry({ game }: Outlook, after: Game): Id | undefined {
  return after.stack.length > game.stack.length ? after.stack.at(-1)?.id : undefined;
}

/** Whether a move, just announced in `after`, answers a live threat, or would change nothing at all. */
export function threatVerdicts(outlook: Outlook, after: Game): Verdict[] {
  const { game, seat } = outlook;
  const next = { ...outlook, game: after };
  const verdicts: Verdict[] = [];
  if (game.stack.length > 0) {
    const { doomed, players } = projected(outlook);
    if (players[seat]?.loses && !projected(next).players[seat]?.loses)
      verdicts.push({ kind: "survives", subject: seat, other: entriesActingOn(outlook, seat)[0] });
    for (const subject of doomed.keys()) {
      if (controllerOf(game, subject) !== seat) continue;
      const kind = !exists(after, subject) ? "cashesIn" : fateOf(next, subject) === null ? "saves" : null;
      if (kind !== null) verdicts.push({ kind, subject, other: entriesActingOn(outlook, subject)[0] });
    }
  }
  const entry = newEntry(outlook, after);
  if (
    entry !== undefined &&
    verdicts.length === 0 &&
    projected(next).certainty === "exact" &&
    entryThreat(next, entry) === 0
  )
    verdicts.push({ kind: "changesNothing", subject: seat });
  return verdicts;
}
