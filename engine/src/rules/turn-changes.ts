import type { Skippable } from "../card/effects/turns.ts";
import { Rule } from "../profile/bits.ts";
import type { Game } from "../state/game.ts";
import type { Seat } from "../state/ids.ts";
import { Status, Step, Zone } from "../state/layout.ts";
import { note, notesOn } from "../state/notes.ts";
import { hasRule, hasStatus } from "../state/objects.ts";
import { endCombat } from "./combat/attack.ts";
import { expire } from "./durations.ts";
import { removeFromStack } from "./stack.ts";

/** Skipped turns and steps, extra phases, and ending the turn. They are kept in the players' notes. */

/** CR 614.10. */
export function skipNext(game: Game, seat: Seat, part: Skippable): void {
  note(game, seat, { skips: [...(notesOn(game, seat).skips ?? []), part] });
}

/** Says whether the player skips it, and uses up that skip (CR 614.10a). */
export function skips(game: Game, seat: Seat, part: Skippable): boolean {
  if (part === "draw" && hasRule(game, seat, Rule.SkipsDrawStep)) return true;
  if (!hasStatus(game, seat, Status.HasNotes)) return false;
  const waiting = notesOn(game, seat).skips;
  if (!waiting?.includes(part)) return false;
  note(game, seat, { skips: waiting.toSpliced(waiting.indexOf(part), 1) });
  return true;
}

const NO_PLAN: readonly Step[] = [];

function plannedPhases(game: Game): readonly Step[] {
  const { phases } = notesOn(game, game.active);
  return phases?.turn === game.turn ? phases.next : NO_PLAN;
}

const plan = (game: Game, next: readonly Step[]) => note(game, game.active, { phases: { turn: game.turn, next } });

/** By each phase's last step, the first step of the phase that usually follows. */
const NEXT_PHASE = new Map([
  [Step.Draw, Step.Main1],
  [Step.Main1, Step.BeginCombat],
  [Step.EndCombat, Step.Main2],
  [Step.Main2, Step.End],
]);

/** CR 500.8. The plan ends with the phase at which the turn goes on as usual. */
export function addCombat(game: Game, withMainPhase: boolean): void {
  const usual = [...NEXT_PHASE].find(([last]) => game.step <= last)?.[1];
  if (usual === undefined) return;
  const planned = plannedPhases(game);
  plan(game, [Step.BeginCombat, ...(withMainPhase ? [Step.Main2] : []), ...(planned.length > 0 ? planned : [usual])]);
}

/** CR 724.1. Nobody gets priority again before the cleanup step. */
export function endTurn(game: Game): void {
  game.pendingTriggers.length = 0;
  for (const { id } of game.stack.toReversed()) removeFromStack(game, id, Zone.Exile);
  endCombat(game);
  expire(game, "endOfCombat");
  plan(game, [Step.Cleanup]);
}

export const isTurnEnded = (game: Game): boolean =>
  hasStatus(game, game.active, Status.HasNotes) && plannedPhases(game)[0] === Step.Cleanup;

const SKIPPED_AS = new Map<Step, readonly [part: Skippable, last: Step]>([
  [Step.Draw, ["draw", Step.Draw]],
  [Step.BeginCombat, ["beginCombat", Step.EndCombat]],
]);

/** The step that really begins, when `usual` would follow the step `ended`. */
export function stepInstead(game: Game, ended: Step, usual: Step): Step {
  const [planned, ...later] = plannedPhases(game);
  const isDue = planned === Step.Cleanup || (planned !== undefined && NEXT_PHASE.has(ended));
  if (isDue) plan(game, later);
  const next = isDue ? planned : usual;
  const [part, last = next] = SKIPPED_AS.get(next) ?? [];
  return part && skips(game, game.active, part) ? stepInstead(game, last, last + 1) : next;
}
