import { scriptOf } from "../profile/script.ts";
import { announceChoices } from "../rules/casting/announce.ts";
import { chooseTargets, isRequired } from "../rules/casting/targets.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import type { StackEntry } from "../state/records.ts";
import { maskedCopy } from "../view/mask.ts";
import { reachCounters } from "./counters.ts";

/** A masked copy of the state last asked about, and a game to run in. Their buffers are used again. */
interface Workbench {
  readonly masked: Game;
  readonly scratch: Game;
  source: Game;
  version: number;
  interruptions: number;
  viewer: Seat;
}

let bench: Workbench | null = null;

/** While an entry is on the stack, no step ends, so these two counts tell every change. */
export function workbenchFor(game: Game, viewer: Seat): Pick<Workbench, "masked" | "scratch"> {
  if (!Number.isInteger(viewer) || viewer < 0 || viewer >= game.seats)
    throw new RangeError(`The viewer must be a seat from 0 to ${game.seats - 1}, not ${viewer}`);
  const { version, interruptions } = game;
  const isCurrent =
    bench?.source === game &&
    bench.version === version &&
    bench.interruptions === interruptions &&
    bench.viewer === viewer;
  if (bench !== null && isCurrent && game.stack.length > 0) return bench;
  const old = bench?.masked.seats === game.seats ? bench : null;
  const masked = maskedCopy(game, viewer, old?.masked);
  reachCounters.masks++;
  bench = { masked, scratch: old?.scratch ?? masked.copy(), source: game, version, interruptions, viewer };
  return bench;
}

/** The top entry may be part way through being cast. The modes and targets still to come are then choices. */
export function finishAnnouncing(game: Game): void {
  const entry = game.stack.at(-1) as StackEntry;
  const script = scriptOf(entry.effects);
  const lacksModes = script.modal !== null && script.modal.min > 0 && entry.frame.modes.length === 0;
  if (!lacksModes && entry.frame.targets.length > (script.targets.at(-1)?.node.id ?? -1)) return;
  const frame = entry.frame.copy();
  const targets = script.targets.filter(
    (slot) => slot.node.id >= frame.targets.length && isRequired(game, slot, frame),
  );
  game.stack[game.stack.length - 1] = { ...entry, frame };
  if (lacksModes) announceChoices(game, script, null, frame);
  else chooseTargets(game, { ...script, targets }, frame);
}
