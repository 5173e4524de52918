import { ask, pick, question } from "../../choice/ask.ts";
import type { Script, TargetNode, TargetSlot } from "../../profile/script.ts";
import { mostPicked } from "../../query/choose.ts";
import { holds } from "../../query/condition.ts";
import { pickJointly } from "../../query/jointly.ts";
import { amountOf } from "../../query/quantity.ts";
import { GameEvent } from "../../state/event.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE } from "../../state/ids.ts";
import { seatAfter } from "../../state/seats.ts";
import { emit } from "../triggers.ts";
import { legalTargets } from "./legal-targets.ts";

/** Whether the modes chosen and the costs paid call for this target. */
export const isRequired = (game: Game, { mode, needs }: TargetSlot, frame: Frame): boolean =>
  (mode === null || frame.modes.includes(mode)) && (needs === null || holds(game, needs, frame));

/** The amount that the slot's instruction divides among it, or `NONE`. */
function dividedAmount(game: Game, { effect, node }: TargetSlot, frame: Frame): number {
  const divides =
    (effect.kind === "damage" && effect.to === node) || (effect.kind === "putCounters" && effect.on === node);
  return divides && effect.divided ? amountOf(game, effect.amount, frame) : NONE;
}

const fewest = (game: Game, node: TargetNode, frame: Frame): number =>
  node.upTo ? Number(node.atLeastOne === true) : mostPicked(game, node, frame);

export function setTargets(frame: Frame, id: number, ids: readonly Id[]): void {
  const targets = frame.targets.slice();
  while (targets.length < id) targets.push(NO_IDS);
  targets[id] = ids;
  frame.targets = targets;
}

/** Whether the targets from the `from`th on can all be chosen. */
export function hasTargets(game: Game, script: Script, frame: Frame, from = 0): boolean {
  for (let index = from; index < script.targets.length; index++) {
    const slot = script.targets[index] as TargetSlot;
    const min = isRequired(game, slot, frame) ? fewest(game, slot.node, frame) : 0;
    if (min === 0) continue;
    if (script.entangled && index < script.targets.length - 1)
      return workableTargets(game, script, index, frame, min, 1).length > 0;
    if (legalTargets(game, slot.node, frame, min).length < min) return false;
  }
  return true;
}

/** The legal targets of a slot that leave the later slots something to choose. Of several, any group of the least size stands for all. */
function workableTargets(
  game: Game,
  script: Script,
  index: number,
  frame: Frame,
  min: number,
  limit = Number.POSITIVE_INFINITY,
): Id[] {
  const { node } = script.targets[index] as TargetSlot;
  const options = legalTargets(game, node, frame);
  const before = frame.targets;
  const works = (ids: readonly Id[]) => {
    setTargets(frame, node.id, ids);
    return hasTargets(game, script, frame, index + 1);
  };
  let workable: Id[] = [];
  if (min > 1) workable = options.length >= min && works(options.slice(0, min)) ? options : [];
  else for (const id of options) if (works([id]) && workable.push(id) >= limit) break;
  frame.targets = before;
  return workable;
}

/** The least and the most targets that a slot takes. */
export function targetCounts(game: Game, slot: TargetSlot, frame: Frame): [number, number] {
  const total = dividedAmount(game, slot, frame);
  const most = mostPicked(game, slot.node, frame);
  const max = total === NONE ? most : Math.min(total, most);
  return [Math.min(fewest(game, slot.node, frame), max), max];
}

export function settleTargets(game: Game, slot: TargetSlot, chosen: readonly Id[], frame: Frame): void {
  const total = dividedAmount(game, slot, frame);
  setTargets(frame, slot.node.id, chosen);
  if (total !== NONE && chosen.length > 0) divide(game, slot, chosen, total, frame);
}

export const targetQuestion = (game: Game, { node, effect }: TargetSlot, frame: Frame) =>
  question(node.by ? seatAfter(game, frame.controller) : frame.controller, "target", frame, effect);

/** CR 601.2c-d. */
export function chooseTargets(game: Game, script: Script, frame: Frame): void {
  for (let index = 0; index < script.targets.length; index++) {
    const slot = script.targets[index] as TargetSlot;
    if (!isRequired(game, slot, frame)) continue;
    const [min, max] = targetCounts(game, slot, frame);
    const looksAhead = script.entangled && index < script.targets.length - 1;
    const options = looksAhead
      ? workableTargets(game, script, index, frame, min)
      : legalTargets(game, slot.node, frame);
    const asked = targetQuestion(game, slot, frame);
    const jointly = slot.node.filter?.jointly;
    settleTargets(
      game,
      slot,
      jointly ? pickJointly(game, asked, jointly, options, max) : pick(game, asked, options, min, max),
      frame,
    );
  }
}

function divide(game: Game, { effect }: TargetSlot, among: readonly Id[], total: number, frame: Frame): void {
  const suggested = among.map((_, index) => (index === 0 ? total - among.length + 1 : 1));
  const isForced = among.length === 1 || total === among.length;
  const amounts = isForced
    ? suggested
    : ask(game, {
        kind: "divide",
        ...question(frame.controller, "divide", frame, effect),
        source: frame.source,
        among,
        total,
        least: 1,
        lethal: null,
        suggested,
      });
  frame.shares = [...frame.shares, ...among.flatMap((id, index) => [id, amounts[index] as number])];
}

/** A target's share of a divided amount. */
export function shareOf(frame: Frame, id: Id): number {
  for (let i = 0; i < frame.shares.length; i += 2) if (frame.shares[i] === id) return frame.shares[i + 1] as number;
  return 0;
}

/** The spell's or ability's own targets, each once. */
export const allTargets = (script: Script, frame: Frame): Id[] => [
  ...new Set(script.targets.flatMap(({ node }) => frame.targets[node.id] ?? NO_IDS)),
];

export function announceTargets(game: Game, script: Script, frame: Frame, already: readonly Id[] = NO_IDS): void {
  if (game.heard.target)
    emit(
      game,
      allTargets(script, frame)
        .filter((id) => !already.includes(id))
        .map((id) => new GameEvent("target", id, frame.entry, frame.controller, 0)),
    );
}
