import type { Effect } from "../../card/index.ts";
import { isPossible, runEffects } from "../../effects/run.ts";
import { type ManaCost, NO_MANA } from "../../profile/mana-cost.ts";
import type { Price } from "../../profile/price.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { candidatesFor, mostPicked } from "../../query/choose.ts";
import { amountOf } from "../../query/quantity.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS } from "../../state/ids.ts";
import { isPermanent, isTapped, loyaltyOf, profileOf } from "../../state/objects.ts";
import { putCounters, removeCounters } from "../counters.ts";
import { canAfford } from "../mana/afford.ts";
import { payMana } from "../mana/pay.ts";
import { tapAll, untapAll } from "../tapping.ts";

/** The frame's actor pays, and its `x` is the X. `change` is generic mana added to the cost, or taken off it. */

export function canPay(game: Game, price: Price, frame: Frame, change = 0): boolean {
  const mana = manaOf(game, price, frame);
  const extra = mana.xs * frame.x + change;
  if (!canAfford(game, frame.actor, mana, extra, NO_IDS)) return false;
  if (price.manaOnly) return true;
  if (!canPayApartFromMana(game, price, frame)) return false;
  const reserved = mana.value + extra > 0 ? reservedFor(game, price, frame) : NO_IDS;
  return reserved.length === 0 || canAfford(game, frame.actor, mana, extra, reserved);
}

/** Mana first, as a permanent can be tapped for mana and then sacrificed (CR 601.2g). */
export function pay(game: Game, price: Price, frame: Frame, change = 0): void {
  const mana = manaOf(game, price, frame);
  payMana(game, mana, mana.xs * frame.x + change, price.manaOnly ? NO_IDS : reservedFor(game, price, frame), frame);
  if (!price.manaOnly) payApartFromMana(game, price, frame);
}

const manaOf = (game: Game, { mana, times }: Price, frame: Frame): ManaCost =>
  times === null ? mana : NO_MANA.plus(mana, amountOf(game, times, frame));

const loyaltyChange = ({ loyalty }: Price, frame: Frame): number => (loyalty === "-x" ? -frame.x : (loyalty ?? 0));

export function canPayApartFromMana(game: Game, price: Price, frame: Frame): boolean {
  const { source } = frame;
  if (price.tap || price.untap) {
    if (!isPermanent(game, source) || isTapped(game, source) === price.tap || isSummoningSick(game, source))
      return false;
  }
  if (price.loyalty !== null && loyaltyOf(game, source) + loyaltyChange(price, frame) < 0) return false;
  for (const action of price.actions) if (!isPossible(game, action, frame)) return false;
  return true;
}

export function payApartFromMana(game: Game, price: Price, frame: Frame): void {
  if (price.tap) tapAll(game, [frame.source]);
  if (price.untap) untapAll(game, [frame.source]);
  const loyalty = loyaltyChange(price, frame);
  if (loyalty > 0) putCounters(game, frame.source, "loyalty", loyalty);
  if (loyalty < 0) removeCounters(game, frame.source, "loyalty", -loyalty);
  runEffects(game, price.actions, frame);
}

/** The permanents that must not make mana, so that the rest of the cost can still be paid. */
function reservedFor(game: Game, price: Price, frame: Frame): readonly Id[] {
  const reserved = price.tap ? [frame.source] : [];
  for (const action of price.actions) reserved.push(...neededBy(game, action, frame));
  return reserved;
}

function neededBy(game: Game, action: Effect, frame: Frame): readonly Id[] {
  if (action.kind === "oneOf") {
    const option = action.options.find((effects) => effects.every((effect) => isPossible(game, effect, frame)));
    return option?.flatMap((effect) => neededBy(game, effect, frame)) ?? NO_IDS;
  }
  if (!("what" in action) || action.kind === "discard") return NO_IDS;
  // Making mana spoils a permanent for tapping; for anything else, only if it is used up.
  const isSpoiled = (id: Id) =>
    isPermanent(game, id) &&
    profileOf(game, id).manaAbilities.some(({ consumes }) => consumes || action.kind === "tap");
  const { what } = action;
  if (what === "self") return isSpoiled(frame.source) ? [frame.source] : NO_IDS;
  if (typeof what === "string" || what.kind !== "choose" || what.upTo) return NO_IDS;
  const candidates = candidatesFor(game, what, frame, frame.actor).filter(
    (id) => action.kind !== "tap" || !isTapped(game, id),
  );
  const spoiled = candidates.filter(isSpoiled);
  return spoiled.slice(0, Math.max(0, mostPicked(game, what, frame) - (candidates.length - spoiled.length)));
}
