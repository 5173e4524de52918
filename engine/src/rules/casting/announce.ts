import type { Effect, Of } from "../../card/index.ts";
import { chooseNumber, question } from "../../choice/ask.ts";
import type { Price } from "../../profile/price.ts";
import type { Script } from "../../profile/script.ts";
import { takeSnapshot } from "../../query/how-cast.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { withX } from "./cost-changes.ts";
import { canPay } from "./costs.ts";
import { allowedModes, chooseModes, withModeCosts } from "./modes.ts";
import { chooseTargetsOneByOne, hasTargetsOneByOne } from "./target-groups.ts";
import { chooseTargets, hasTargets } from "./targets.ts";

/**
 * The announcements that spells and abilities share (CR 601.2b-d). Only choices that can be seen through to payment
 * are offered, so nothing is ever rewound. `price` is null for a trigger.
 */

const LARGEST_X = 1 << 20;
/** Where targets depend on X, each value is tried, up to this. */
const LARGEST_TRIED_X = 1000;
/** How much further X is tried where a larger one might be payable though a smaller is not. */
const FURTHER_XS = 16;

/** Whether some announcement would be legal and payable. */
export function isAnnounceable(game: Game, script: Script, price: Price | null, frame: Frame): boolean {
  if (price !== null && !price.isCheckedLast && !canPay(game, price, frame)) return false;
  return script.modal === null
    ? hasTargetsForSomeX(game, script, price, frame)
    : modeSets(game, script, script.modal, price, frame).length > 0;
}

/** Some prices can only be checked with the targets. */
const canBeAimed = (game: Game, script: Script, price: Price | null, frame: Frame) =>
  price?.isCheckedLast || script.grouped
    ? hasTargetsOneByOne(game, script, price, frame)
    : script.targets.length === 0 || hasTargets(game, script, frame);

function hasTargetsForSomeX(game: Game, script: Script, price: Price | null, frame: Frame): boolean {
  if (canBeAimed(game, script, price, frame)) return true;
  return (
    price?.usesX === true &&
    (script.targetsUseX || price.isCheckedLast) &&
    workableXs(game, script, price, frame).length > 0
  );
}

/** Chooses modes, X and targets, and returns the price with any costs of the modes. */
export function announceChoices<Cost extends Price | null>(
  game: Game,
  script: Script,
  basePrice: Cost,
  frame: Frame,
): Cost | Price {
  let price: Cost | Price = basePrice;
  for (const snapshot of script.snapshots) takeSnapshot(game, snapshot, frame);
  if (script.modal !== null) {
    frame.modes = chooseModes(game, script.modal, modeSets(game, script, script.modal, price, frame), frame);
    price = price && withModeCosts(game, price, script.modal, frame);
  }
  if (price?.usesX) chooseX(game, script, price, frame);
  if (price?.isCheckedLast || script.grouped) chooseTargetsOneByOne(game, script, price, frame);
  else if (script.targets.length > 0) chooseTargets(game, script, frame);
  return price;
}

/** The sets of modes that have targets and can be paid for (CR 700.2a). */
function modeSets(
  game: Game,
  script: Script,
  modal: Of<Effect, "modal">,
  price: Price | null,
  frame: Frame,
): number[][] {
  const before = frame.modes;
  const sets = allowedModes(game, modal, frame).filter((modes) => {
    frame.modes = modes;
    const total = price && withModeCosts(game, price, modal, frame);
    return (
      (total === null || total === price || total.isCheckedLast || canPay(game, total, frame)) &&
      hasTargetsForSomeX(game, script, total, frame)
    );
  });
  frame.modes = before;
  return sets;
}

/** The largest number for which a test holds, given that it holds for 0 and, once false, stays so. */
function largest(limit: number, holdsFor: (number: number) => boolean): number {
  let low = 0;
  let step = 1;
  for (; low + step <= limit && holdsFor(low + step); step *= 2) low += step;
  for (step >>= 1; step > 0; step >>= 1) if (low + step <= limit && holdsFor(low + step)) low += step;
  return low;
}

export const largestX = (game: Game, price: Price, frame: Frame): number =>
  largest(LARGEST_X, (x) => canPay(game, price, withX(frame, x)));

function workableXs(game: Game, script: Script, price: Price, frame: Frame): number[] {
  const most = largestX(game, price, frame) + (price.isCheckedLast ? FURTHER_XS : 0);
  const length = Math.min(LARGEST_TRIED_X, most) + 1;
  return Array.from({ length }, (_, x) => x).filter(
    (x) => x >= price.leastX && canBeAimed(game, script, price, withX(frame, x)),
  );
}

function chooseX(game: Game, script: Script, price: Price, frame: Frame): void {
  const asked = question(frame.actor, "x", frame);
  const allowed = script.targetsUseX || price.isCheckedLast ? workableXs(game, script, price, frame) : null;
  frame.x = allowed
    ? chooseNumber(game, asked, allowed[0] ?? 0, allowed.at(-1) ?? 0, allowed)
    : chooseNumber(game, asked, price.leastX, largestX(game, price, frame));
}
