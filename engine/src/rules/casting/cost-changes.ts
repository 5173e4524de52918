import { type Ability, type CostChange, mentions, type Of, type Selector } from "../../card/index.ts";
import { Mana } from "../../profile/bits.ts";
import { asManaAbility } from "../../profile/mana-ability.ts";
import { ManaCost, NO_MANA, parseMana } from "../../profile/mana-cost.ts";
import { once } from "../../profile/once.ts";
import type { LateChange, Price } from "../../profile/price.ts";
import type { Profile } from "../../profile/profile.ts";
import { holds } from "../../query/condition.ts";
import { isMember } from "../../query/filter.ts";
import { amountOf, evaluate } from "../../query/quantity.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { includes } from "../../query/select.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { isPermanent, profileOf, zoneOf } from "../../state/objects.ts";
import { nameOfZone } from "../../state/zones.ts";
import { MOST_MANA_COUNTED } from "../mana/ways.ts";

/** Effects that make a spell or ability cost more or less (CR 601.2f). */

const readsPayment = once((change: CostChange) => mentions(change, "paid"));

const ownChanges = once(({ condition, modifications }: Of<Ability, "static">): CostChange[] =>
  modifications.flatMap((change) => (change.kind === "costChange" ? [{ ...change, condition }] : [])),
);

/** A class takes in only its own zone: "a blue spell" is no blue permanent. */
const isAmong = (game: Game, selector: Selector, id: Id, frame: Frame) =>
  typeof selector !== "string" && selector.kind === "all"
    ? isMember(game, selector.filter, id, frame)
    : includes(game, selector, id, frame);

/** How many times over a change applies: negative for a reduction. `own` is its frame, and `payer` that of the payment. */
function timesApplied(
  game: Game,
  { amount, condition, targeting, perExtraTarget }: CostChange,
  own: Frame,
  payer: Frame,
): number {
  if (condition && !holds(game, condition, own)) return 0;
  if (targeting && !payer.targets.flat().some((id) => isAmong(game, targeting, id, own))) return 0;
  return evaluate(game, amount, own) * (perExtraTarget ? Math.max(0, payer.targets.flat().length - 1) : 1);
}

export const mayChangeSpellCosts = ({ table: { casting } }: Game): boolean => casting.changesCosts || casting.bendsMana;

/** Judged with the card where it is, and fixed where that can be done, as what was offered must stay payable. */
export function withSpellChanges(game: Game, price: Price, face: Profile, frame: Frame): Price {
  const mayChange = mayChangeSpellCosts(game) && game.rules.length + face.ownCostChanges.length > 0;
  return mayChange ? withChanges(game, price, face, frame) : price;
}

function withChanges(game: Game, price: Price, face: Profile, frame: Frame): Price {
  let sum = 0;
  const lateChanges: LateChange[] = [];
  const add = (change: CostChange, own: Frame | null) => {
    const { condition } = change;
    if (readsPayment(change)) lateChanges.push({ change, frame: own });
    else if (!condition || holds(game, condition, own ?? frame)) {
      const amount = evaluate(game, change.amount, own ?? frame);
      if (change.mana ?? change.targeting ?? change.perExtraTarget ?? change.floor)
        lateChanges.push({ change: { ...change, condition: undefined, amount }, frame: own });
      else sum += amount;
    }
  };
  for (const ability of face.ownCostChanges) for (const change of ownChanges(ability)) add(change, null);
  const zone = nameOfZone(zoneOf(game, frame.source));
  for (const { modification, frame: own } of rulesOn(game, frame.source, "costChange"))
    if ((modification.from ?? zone) === zone && modification.notFrom !== zone) add(modification, own);
  let anyMana: number | undefined;
  for (const { modification } of rulesOn(game, frame.source, "anyManaPays"))
    anyMana = (anyMana ?? price.anyMana) | (modification.colorsOnly ? Mana.Colored : Mana.Any);
  return lateChanges.length === 0 && !anyMana
    ? price.costingMore(sum)
    : price.with({ change: price.change + sum, lateChanges, anyMana });
}

export function withAbilityChanges(game: Game, price: Price, ability: Of<Ability, "activated">, frame: Frame): Price {
  if (!game.table.casting.changesAbilityCosts) return price;
  const changes = rulesOn(game, frame.source, "abilityCostChange")
    .filter(
      ({ modification: { keyword, who, exceptMana }, frame: own }) =>
        (keyword === undefined ? isPermanent(game, frame.source) : keyword === ability.keyword) &&
        (who === undefined || includes(game, who, frame.actor, own)) &&
        !(exceptMana && asManaAbility(ability)),
    )
    .map((rule) => ({ change: rule.modification, frame: rule.frame }));
  return changes.length === 0 ? price : price.with({ lateChanges: [...price.lateChanges, ...changes] });
}

const ONE = parseMana("{1}");

export function withX(frame: Frame, x: number): Frame {
  const trial = frame.copy();
  trial.x = x;
  return trial;
}

function symbolsOf(game: Game, change: CostChange, { source }: Frame): ManaCost {
  if (change.byManaCost) return profileOf(game, source).manaCost;
  return change.mana ? parseMana(change.mana) : ONE;
}

/** The mana of a price that is not fixed, but for X and `change`. Its generic part may be negative. */
export function variedMana(game: Game, price: Price, frame: Frame): ManaCost {
  // Before X is chosen, the price is judged at the least that X can be.
  if (frame.x < price.leastX)
    return variedMana(game, price, withX(frame, price.leastX)).plus(ONE, price.mana.xs * (price.leastX - frame.x));
  let mana = price.times === null ? price.mana : NO_MANA.plus(price.mana, amountOf(game, price.times, frame));
  if (price.xTypes !== 0) {
    const xs = new Array<number>(Math.min(MOST_MANA_COUNTED, mana.xs * frame.x)).fill(price.xTypes);
    mana = new ManaCost(mana.generic, [...mana.pips, ...xs], mana.flexible, 0);
  }
  const increasesFirst = price.lateChanges
    .map(({ change, frame: own }) => ({ change, times: timesApplied(game, change, own ?? frame, frame) }))
    .sort((a, b) => Number(a.change.floor ?? false) - Number(b.change.floor ?? false) || b.times - a.times);
  for (const { change, times } of increasesFirst) {
    if (change.floor) {
      const generic = mana.generic + mana.xs * frame.x + price.change;
      mana = mana.plus(ONE, Math.max(0, times - (mana.value - mana.generic) - generic));
      continue;
    }
    const symbols = symbolsOf(game, change, frame);
    const most = change.leavesOne ? Math.max(0, mana.value + mana.xs * frame.x - 1) : -times;
    mana =
      times > 0 ? mana.plus(symbols, times) : mana.minus(symbols, Math.min(-times, most), change.coloredOnly === true);
  }
  if (price.anyMana === 0) return mana;
  const widened = (pip: number) => (pip & price.anyMana ? Mana.Any : pip);
  const flexible = mana.flexible.map((symbol) => ({ ...symbol, pip: widened(symbol.pip) }));
  return new ManaCost(mana.generic, mana.pips.map(widened), flexible, mana.xs);
}
