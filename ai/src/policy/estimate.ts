import {
  controllerOf,
  exists,
  type Frame,
  hasType,
  holds,
  type Id,
  isPlayer,
  legalTargets,
  NO_IDS,
  type Script,
  select,
  Type,
} from "stackwise/engine";
import { benefit, type Measured, measured } from "./benefit.ts";
import type { Clause } from "./cards/clause.ts";
import type { Outlook } from "./outlook.ts";

/** Quick guesses at what instructions would gain, with no copy of the game. */

function applies({ game }: Outlook, { mode, when }: Clause, frame: Frame): boolean {
  return (
    (mode < 0 || frame.modes.length === 0 || frame.modes.includes(mode)) && (when === null || holds(game, when, frame))
  );
}

/** The clauses that name one target and apply, or null if none names it. */
export function aimedAt(outlook: Outlook, clauses: readonly Clause[], target: number, frame: Frame): Measured[] | null {
  let aimed: Measured[] | null = null;
  for (const clause of clauses) {
    if (clause.target !== target) continue;
    aimed ??= [];
    if (applies(outlook, clause, frame)) aimed.push(measured(outlook, clause, frame));
  }
  return aimed;
}

/** What those clauses gain the seat if the target is `id`. */
export function targetGain(outlook: Outlook, aimed: readonly Measured[] | null, id: Id, frame: Frame): number {
  const { game, seat } = outlook;
  // With nothing to go by, a player is the opponent and an object is one's own.
  if (aimed === null) return (isPlayer(game, id) ? id !== seat : controllerOf(game, id) === seat) ? 0.3 : 0;
  let gain = 0;
  for (const each of aimed) gain += benefit(outlook, each, id, frame);
  return gain;
}

const HIDDEN = new Set<unknown>(["hand", "library", "exile"]);

function untargetedGain(outlook: Outlook, clause: Measured, frame: Frame): number {
  const { game } = outlook;
  const { to } = clause.clause;
  if (to === "you") return benefit(outlook, clause, frame.controller, frame);
  const filter = typeof to !== "string" && (to.kind === "all" || to.kind === "choose") ? to.filter : undefined;
  if (typeof to !== "string" && (filter === undefined || HIDDEN.has(filter.zone))) return 0;
  const isChoice = typeof to !== "string" && to.kind === "choose";
  let gain = isChoice ? Number.NEGATIVE_INFINITY : 0;
  for (const id of select(game, isChoice && filter ? { kind: "all", filter } : to, frame)) {
    if (!exists(game, id) || hasType(game, id, Type.Unknown)) continue;
    const one = benefit(outlook, clause, id, frame);
    gain = isChoice ? Math.max(gain, one) : gain + one;
  }
  return Number.isFinite(gain) ? gain : 0;
}

/** What clauses gain the seat, with the targets that `frame` has so far. */
export function clausesGain(outlook: Outlook, clauses: readonly Clause[], frame: Frame): number {
  let gain = 0;
  for (const clause of clauses) {
    if (!applies(outlook, clause, frame)) continue;
    const sized = measured(outlook, clause, frame);
    if (clause.target < 0) gain += untargetedGain(outlook, sized, frame);
    else
      for (const id of frame.targets[clause.target] ?? NO_IDS)
        if (exists(outlook.game, id)) gain += benefit(outlook, sized, id, frame);
  }
  return gain;
}

/** With the modes in `frame`, and the best targets, which are left in it. */
export function aimedGain(outlook: Outlook, script: Script, clauses: readonly Clause[], frame: Frame): number {
  if (script.targets.length > 0) {
    const targets: (readonly Id[])[] = [];
    frame.targets = targets;
    for (const { node, mode } of script.targets) {
      if (mode !== null && !frame.modes.includes(mode)) continue;
      const aimed = aimedAt(outlook, clauses, node.id, frame);
      let best = NO_IDS;
      let most = node.upTo ? 0 : Number.NEGATIVE_INFINITY;
      for (const id of legalTargets(outlook.game, node, frame)) {
        const gain = targetGain(outlook, aimed, id, frame);
        if (gain <= most) continue;
        best = [id];
        most = gain;
      }
      while (targets.length < node.id) targets.push(NO_IDS);
      targets[node.id] = best;
    }
  }
  return clausesGain(outlook, clauses, frame);
}

/** With the best mode and targets. It changes `frame`. */
export function scriptGain(outlook: Outlook, script: Script, clauses: readonly Clause[], frame: Frame): number {
  if (script.modal === null) return aimedGain(outlook, script, clauses, frame);
  let most = Number.NEGATIVE_INFINITY;
  for (let mode = 0; mode < script.modal.modes.length; mode++) {
    frame.modes = [mode];
    most = Math.max(most, aimedGain(outlook, script, clauses, frame));
  }
  return most;
}
