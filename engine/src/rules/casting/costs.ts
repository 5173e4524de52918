import type { Effect } from "../../card/index.ts";
import { neededCrew } from "../../effects/crew.ts";
import { isPossible, runEffects } from "../../effects/run.ts";
import type { ManaCost } from "../../profile/mana-cost.ts";
import { Help, type Price } from "../../profile/price.ts";
import { isSummoningSick } from "../../query/characteristics.ts";
import { candidatesFor, mostPicked } from "../../query/choose.ts";
import { select } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { linkExiled } from "../../state/notes.ts";
import { isPermanent, isTapped, loyaltyOf, profileOf } from "../../state/objects.ts";
import { putCounters, removeCounters } from "../counters.ts";
import { canAfford } from "../mana/afford.ts";
import { payMana } from "../mana/pay.ts";
import { supplyFor } from "../mana/supplies.ts";
import { tapAll, untapAll } from "../tapping.ts";
import { moveAll } from "../zone-change.ts";
import { variedMana } from "./cost-changes.ts";
import { askForAssistance, chooseDelved, delvable } from "./other-payers.ts";

/** The frame's actor pays, and its `x` is the X. */

export function canPay(game: Game, price: Price, frame: Frame): boolean {
  const mana = price.isFixed ? price.mana : variedMana(game, price, frame);
  const extra = mana.xs * frame.x + price.change - (price.help & Help.Delve ? delvable(game, frame).length : 0);
  if (isNothing(mana, extra)) return price.manaOnly || canPayApartFromMana(game, price, frame);
  const supply = supplyFor(game, price, frame);
  if (!canAfford(game, supply, mana, extra, NO_IDS)) return false;
  if (price.manaOnly) return true;
  if (!canPayApartFromMana(game, price, frame)) return false;
  const reserved = reservedFor(game, price, frame);
  return reserved.length === 0 || canAfford(game, supplyFor(game, price, frame), mana, extra, reserved);
}

/** Mana first, as a permanent can be tapped for mana and then sacrificed (CR 601.2g). */
export function pay(game: Game, price: Price, frame: Frame): void {
  const mana = price.isFixed ? price.mana : variedMana(game, price, frame);
  let extra = mana.xs * frame.x + price.change;
  if (price.help & Help.Assist) extra -= askForAssistance(game, mana.generic + extra, frame);
  if (!isNothing(mana, extra)) {
    const reserved = price.manaOnly ? NO_IDS : reservedFor(game, price, frame);
    const delved = price.help & Help.Delve ? chooseDelved(game, price, mana, extra, reserved, frame) : NO_IDS;
    payMana(game, price, mana, extra - delved.length, reserved, frame);
    if (delved.length > 0) linkExiled(game, frame.source, moveAll(game, delved, Zone.Exile));
  }
  if (!price.manaOnly) payApartFromMana(game, price, frame);
}

const isNothing = (mana: ManaCost, extra: number) =>
  mana.pips.length === 0 && mana.flexible.length === 0 && mana.generic + extra <= 0;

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
  if (action.kind === "crew") return neededCrew(game, action, frame);
  if (!("what" in action) || action.kind === "discard") return NO_IDS;
  // Making mana spoils a permanent for tapping; for anything else, only if it is used up.
  const isSpoiled = (id: Id) =>
    isPermanent(game, id) &&
    profileOf(game, id).manaAbilities.some(({ consumes }) => consumes || action.kind === "tap");
  const { what } = action;
  if (what === "self" || (typeof what !== "string" && what.kind === "result"))
    return select(game, what, frame).filter(isSpoiled);
  if (typeof what === "string" || what.kind !== "choose" || what.upTo) return NO_IDS;
  const candidates = candidatesFor(game, what, frame, frame.actor).filter(
    (id) => action.kind !== "tap" || !isTapped(game, id),
  );
  const spoiled = candidates.filter(isSpoiled);
  return spoiled.slice(0, Math.max(0, mostPicked(game, what, frame) - (candidates.length - spoiled.length)));
}
