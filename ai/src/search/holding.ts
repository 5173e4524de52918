import { type Decision, type Game, Step } from "stackwise/engine";
import type { Candidate } from "./candidates.ts";
import type { Standing } from "./race.ts";

/**
 * After a plain pass, the simulated player makes the policy's favourite move later in the turn, so not making it would
 * never be weighed. Such a pass is therefore entered a second time, as one that holds.
 */
export function withHolding(candidates: readonly Candidate[]): readonly Candidate[] {
  const pass = candidates.find(({ defers }, index) => defers && index > 0);
  return pass === undefined ? candidates : [...candidates, { ...pass, holds: true }];
}

/** Whether a player who holds passes here. They still respond, and use tricks. */
export const isHeld = (game: Game, { kind }: Decision): boolean =>
  kind === "priority" && game.stack.length === 0 && game.step !== Step.DeclareBlockers;

/** The pass stands where the better of its two entries did. */
export function withoutHolding(standings: readonly Standing[], candidates: readonly Candidate[]): Standing[] {
  const pass = candidates.findIndex(({ defers }) => defers);
  return standings
    .map((standing) => (standing.index < candidates.length ? standing : { ...standing, index: pass }))
    .filter(({ index }, place, all) => place === all.findIndex((other) => other.index === index));
}
