import {
  controllerOf,
  exists,
  type Fate,
  type Game,
  type Id,
  NONE,
  objectsIn,
  type Projection,
  projectStack,
  stackEntryNodeReach,
  Zone,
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
export function entriesActingOn({ game, seat }: Outlook, subject: Id): Id[] {
  const reaches = (entry: Id) =>
    stackEntryNodeReach(game, entry, { viewer: seat }).some(
      ({ actsOn, possible }) => actsOn.includes(subject) || possible.includes(subject),
    );
  return game.stack
    .map(({ id }) => id)
    .filter((entry) => controllerOf(game, entry) !== seat && reaches(entry))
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

/** A fate that turns on a choice still to come, such as a protection's colour, is only `possible`. */
const isAverted = (before: Fate | null, after: Fate | null) =>
  before !== null && before !== after && after !== "certain";

/** The live threats that a move, just announced in `after`, answers. */
export function threatVerdicts(outlook: Outlook, after: Game): Verdict[] {
  const { game, seat } = outlook;
  if (game.stack.length === 0) return [];
  const next = { ...outlook, game: after };
  const verdicts: Verdict[] = [];
  const { doomed, players } = projected(outlook);
  if (isAverted(players[seat]?.loses ?? null, projected(next).players[seat]?.loses ?? null))
    verdicts.push({ kind: "survives", subject: seat, other: entriesActingOn(outlook, seat)[0] });
  for (const subject of objectsIn(game, seat, Zone.Hand)) {
    const [other] = exists(after, subject) ? [] : entriesActingOn(outlook, subject);
    if (other !== undefined) verdicts.push({ kind: "cashesIn", subject, other });
  }
  for (const [subject, fate] of doomed) {
    if (controllerOf(game, subject) !== seat) continue;
    const kind = !exists(after, subject) ? "cashesIn" : isAverted(fate, fateOf(next, subject)) ? "saves" : null;
    if (kind !== null) verdicts.push({ kind, subject, other: entriesActingOn(outlook, subject)[0] });
  }
  return verdicts;
}

/** Whether a move, just announced in `after`, leaves things as they would be without it: a second animation, say. */
export function changesNothing(outlook: Outlook, after: Game): boolean {
  const entry = newEntry(outlook, after);
  const next = { ...outlook, game: after };
  return entry !== undefined && projected(next).certainty === "exact" && entryThreat(next, entry) === 0;
}
