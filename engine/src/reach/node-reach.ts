import { Type } from "../profile/bits.ts";
import { changed } from "../rules/changed.ts";
import { resolve } from "../rules/stack.ts";
import type { Game } from "../state/game.ts";
import { type Id, NO_IDS, type Seat } from "../state/ids.ts";
import { Aspect, Status } from "../state/layout.ts";
import { hasStatus, hasType } from "../state/objects.ts";
import type { StackEntry } from "../state/records.ts";
import { retire, stopWatching } from "../state/rows.ts";
import { unlink } from "../state/zones.ts";
import { Branches } from "./branches.ts";
import type { Cause } from "./cause.ts";
import { reachCounters } from "./counters.ts";
import { Explorer } from "./explorer.ts";
import { planOf } from "./plan.ts";
import { finishAnnouncing, workbenchFor } from "./scratch.ts";
import {
  agreeOnAmounts,
  agreeOnRecipients,
  type Draft,
  makeInexact,
  type NodeReach,
  Transcript,
  union,
} from "./transcript.ts";

/**
 * What each instruction of a stack entry would act on if it resolved on today's board, as far as `viewer` can tell:
 * one record for each, in the order of the text. It changes nothing. See `docs/reach.md`.
 */
export function stackEntryNodeReach(
  state: Game,
  entry: StackEntry | Id,
  { viewer }: { readonly viewer: Seat },
): readonly NodeReach[] {
  const height = heightOf(state, typeof entry === "number" ? entry : entry.id);
  const plan = planOf((state.stack[height] as StackEntry).effects);
  const { masked, scratch } = workbenchFor(state, viewer);
  reachCounters.reachCalls++;
  if (plan.length === 0) return [];

  const branches = new Branches();
  const run = (): Draft[] => {
    const transcript = new Transcript(plan, masked);
    const explorer = new Explorer(scratch.copyFrom(masked), branches, transcript);
    if (height === scratch.stack.length - 1) finishAnnouncing(scratch);
    else clearAbove(scratch, height);
    const resolving = scratch.stack[height] as StackEntry;
    resolve(scratch, resolving);
    explorer.finish(resolving);
    return transcript.records;
  };
  const records = run();
  for (let cause = branches.next(); cause !== null; cause = branches.next()) merge(records, run(), cause);
  for (const record of records) conclude(record, masked);
  if (hasType(masked, (state.stack[height] as StackEntry).id, Type.Permanent)) (records[0] as Draft).kind = "enchant";
  return records;
}

export function heightOf({ stack }: Game, id: Id): number {
  for (let height = stack.length - 1; height >= 0; height--) if (stack[height]?.id === id) return height;
  throw new RangeError(`Entry ${id} is not on the stack`);
}

/** CR 405.5: they will be gone by then. They leave no trace, since the answer is for today's board. */
export function clearAbove(game: Game, height: number): void {
  let aspects: number = Aspect.OtherZones;
  while (game.stack.length > height + 1) {
    const { id } = game.stack.pop() as StackEntry;
    if (hasStatus(game, id, Status.Watching | Status.Modified)) aspects |= Aspect.Effects;
    stopWatching(game, id);
    unlink(game, id);
    retire(game, id);
  }
  changed(game, aspects);
}

/** The runs so far agree wherever a record is still exact, so a difference is the doing of `cause`. */
function merge(records: readonly Draft[], others: readonly Draft[], cause: Cause): void {
  for (const [index, record] of records.entries()) {
    const other = others[index] as Draft;
    const { certainty, chooser, actsOn } = other;
    if (certainty !== "exact") makeInexact(record, { certainty, chooser }, union(other.possible, actsOn));
    else if (!agreeOnRecipients(record, other)) makeInexact(record, cause, actsOn);
    else if (!agreeOnAmounts(record, other)) record.amounts = null;
    record.chooser ??= chooser;
  }
}

function conclude(record: Draft, masked: Game): void {
  if (record.certainty === "exact") {
    const first = record.amounts?.[0];
    if (first !== undefined && record.amounts?.every((amount) => amount === first)) record.amount = first;
    return;
  }
  record.possible = union(record.actsOn, record.possible).filter((id) => !hasType(masked, id, Type.Unknown));
  record.actsOn = record.aimedAt = NO_IDS;
  record.created = 0;
  record.amounts = null;
}
