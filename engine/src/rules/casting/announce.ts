import type { Effect, Of } from "../../card/index.ts";
import { chooseNumber, chooseOptions, question } from "../../choice/ask.ts";
import { type Price, priceOf } from "../../profile/price.ts";
import type { Script } from "../../profile/script.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { canPay } from "./costs.ts";
import { chooseTargets, hasTargets } from "./targets.ts";

/**
 * The announcements that spells and abilities share (CR 601.2b-d). Only choices that can be seen through to payment
 * are offered, so nothing is ever rewound. `price` is null for a trigger.
 */

type Modal = Of<Effect, "modal">;

const LARGEST_X = 1 << 20;
/** Where targets depend on X, each value is tried, up to this. */
const LARGEST_TRIED_X = 1000;

/** Whether some announcement would be legal and payable. */
export function isAnnounceable(game: Game, script: Script, price: Price | null, frame: Frame, change = 0): boolean {
  if (price !== null && !canPay(game, price, frame, change)) return false;
  if (script.modal !== null) return modeSets(game, script, script.modal, price, frame, change).length > 0;
  return hasTargetsForSomeX(game, script, price, frame, change);
}

function hasTargetsForSomeX(game: Game, script: Script, price: Price | null, frame: Frame, change: number): boolean {
  if (script.targets.length === 0 || hasTargets(game, script, frame)) return true;
  return script.targetsUseX && price?.usesX === true && workableXs(game, script, price, frame, change).length > 0;
}

/** Chooses modes, X and targets, and returns the price with any costs of the modes. */
export function announceChoices<Cost extends Price | null>(
  game: Game,
  script: Script,
  basePrice: Cost,
  frame: Frame,
  change = 0,
): Cost | Price {
  let price: Cost | Price = basePrice;
  if (script.modal !== null) {
    frame.modes = chooseModes(game, script.modal, modeSets(game, script, script.modal, price, frame, change), frame);
    price = price && withModeCosts(price, script.modal, frame.modes);
  }
  if (price?.usesX) chooseX(game, script, price, frame, change);
  if (script.targets.length > 0) chooseTargets(game, script, frame);
  return price;
}

/** CR 702.172a: spree. */
function withModeCosts(price: Price, { modes }: Modal, chosen: readonly number[]): Price {
  return modes.reduce(
    (sum, { cost }, index) => (cost && chosen.includes(index) ? sum.plus(priceOf(cost)) : sum),
    price,
  );
}

function subsets(count: number, min: number, max: number): number[][] {
  let sets: number[][] = [[]];
  for (let index = 0; index < count; index++)
    sets = sets.flatMap((set) => (set.length < max ? [set, [...set, index]] : [set]));
  return sets.filter((set) => set.length >= min).sort((a, b) => a.length - b.length || (a[0] ?? 0) - (b[0] ?? 0));
}

/** The sets of modes that have targets and can be paid for (CR 700.2a). */
function modeSets(
  game: Game,
  script: Script,
  modal: Modal,
  price: Price | null,
  frame: Frame,
  change: number,
): number[][] {
  const count = modal.modes.length;
  const before = frame.modes;
  const sets = (
    frame.paid.includes("entwine") ? subsets(count, count, count) : subsets(count, modal.min, modal.max)
  ).filter((modes) => {
    frame.modes = modes;
    const total = price && withModeCosts(price, modal, modes);
    return (
      (total === null || total === price || canPay(game, total, frame, change)) &&
      hasTargetsForSomeX(game, script, total, frame, change)
    );
  });
  frame.modes = before;
  return sets;
}

function chooseModes(game: Game, modal: Modal, sets: readonly number[][], frame: Frame): readonly number[] {
  const options = modal.modes
    .map(({ effects }, id) => ({ id, effects }))
    .filter(({ id }) => sets.some((set) => set.includes(id)));
  const sizes = sets.map((set) => set.length);
  return chooseOptions(
    game,
    question(frame.controller, "mode", frame, modal),
    options,
    Math.min(...sizes),
    Math.max(...sizes),
    sets,
  ).toSorted((a, b) => a - b);
}

/** The largest number for which a test holds, given that it holds for 0 and, once false, stays so. */
export function largest(limit: number, holdsFor: (number: number) => boolean): number {
  let low = 0;
  let step = 1;
  for (; low + step <= limit && holdsFor(low + step); step *= 2) low += step;
  for (step >>= 1; step > 0; step >>= 1) if (low + step <= limit && holdsFor(low + step)) low += step;
  return low;
}

function withX(frame: Frame, x: number): Frame {
  const trial = frame.copy();
  trial.x = x;
  return trial;
}

export const largestX = (game: Game, price: Price, frame: Frame, change = 0): number =>
  largest(LARGEST_X, (x) => canPay(game, price, withX(frame, x), change));

function workableXs(game: Game, script: Script, price: Price, frame: Frame, change: number): number[] {
  const length = Math.min(LARGEST_TRIED_X, largestX(game, price, frame, change)) + 1;
  return Array.from({ length }, (_, x) => x).filter((x) => hasTargets(game, script, withX(frame, x)));
}

function chooseX(game: Game, script: Script, price: Price, frame: Frame, change: number): void {
  const asked = question(frame.actor, "x", frame);
  const allowed = script.targetsUseX ? workableXs(game, script, price, frame, change) : null;
  frame.x = allowed
    ? chooseNumber(game, asked, allowed[0] ?? 0, allowed.at(-1) ?? 0, allowed)
    : chooseNumber(game, asked, 0, largestX(game, price, frame, change));
}
