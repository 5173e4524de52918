import { pick } from "../../choice/ask.ts";
import type { Price } from "../../profile/price.ts";
import type { Script, TargetSlot } from "../../profile/script.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { variedMana } from "./cost-changes.ts";
import { canPay } from "./costs.ts";
import { goesWith, legalTargets } from "./legal-targets.ts";
import { isRequired, setTargets, settleTargets, targetCounts, targetQuestion } from "./targets.ts";

/** Choosing targets when the cost depends on them, or they on each other: only those are offered that can be seen through. */

/** Whether the spell or ability can be finished from this slot on, with the earlier targets as they stand. */
export function hasTargetsOneByOne(game: Game, script: Script, price: Price | null, frame: Frame, index = 0): boolean {
  const slot = script.targets[index];
  if (slot === undefined) return price === null || canPay(game, price, frame);
  if (!isRequired(game, slot, frame)) return hasTargetsOneByOne(game, script, price, frame, index + 1);
  const group = new Group(game, script, price, frame, index);
  return (group.min === 0 && group.works([])) || (group.max > 0 && group.additionsTo([]).length > 0);
}

export function chooseTargetsOneByOne(game: Game, script: Script, price: Price | null, frame: Frame): void {
  for (const [index, slot] of script.targets.entries()) {
    if (!isRequired(game, slot, frame)) continue;
    const group = new Group(game, script, price, frame, index);
    const chosen: Id[] = [];
    // One at a time, as each changes what can follow it.
    while (chosen.length < group.max) {
      const mayStop = chosen.length >= group.min && group.works(chosen);
      const asked = targetQuestion(game, slot, frame);
      const [next] = pick(game, asked, group.additionsTo(chosen), mayStop ? 0 : 1, 1);
      if (next === undefined) break;
      chosen.push(next);
      setTargets(frame, slot.node.id, [...chosen]);
    }
    settleTargets(game, slot, chosen, frame);
  }
}

/** The targets of one slot, on trial. */
class Group {
  readonly min: number;
  readonly max: number;
  readonly works: (ids: readonly Id[]) => boolean;
  private readonly candidates: readonly Id[];
  private readonly fits: (id: Id, others: readonly Id[]) => boolean;

  constructor(game: Game, script: Script, price: Price | null, frame: Frame, index: number) {
    const slot = script.targets[index] as TargetSlot;
    const trying = (ids: readonly Id[]) => {
      const trial = frame.copy();
      setTargets(trial, slot.node.id, ids);
      return trial;
    };
    const costOf = (id: Id) => (price ? variedMana(game, price, trying([id])).value : 0);
    [this.min, this.max] = targetCounts(game, slot, frame);
    this.works = (ids) => hasTargetsOneByOne(game, script, price, trying(ids), index + 1);
    this.fits = (id, others) => goesWith(game, slot.node, id, others);
    this.candidates = legalTargets(game, slot.node, frame);
    if (this.min > 1) this.candidates = this.candidates.toSorted((a, b) => costOf(a) - costOf(b));
  }

  /** Those that can join `chosen`, with the cheapest of the others making up the least number. */
  additionsTo(chosen: readonly Id[]): Id[] {
    return this.candidates.filter((id) => {
      if (!this.fits(id, chosen)) return false;
      const ids = [...chosen, id];
      for (const other of this.candidates) if (ids.length < this.min && this.fits(other, ids)) ids.push(other);
      return ids.length >= this.min && this.works(ids);
    });
  }
}
