import type { ManaAbility } from "../../profile/mana-ability.ts";
import { ManaCost } from "../../profile/mana-cost.ts";
import { holds } from "../../query/condition.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS } from "../../state/ids.ts";
import { profileOf } from "../../state/objects.ts";
import { mayActivate } from "../casting/activate.ts";
import { variedMana, withAbilityChanges } from "../casting/cost-changes.ts";
import { canPayApartFromMana } from "../casting/costs.ts";
import { frameOf } from "../listeners.ts";
import { yieldOf } from "./options.ts";
import { bonusFor } from "./tapped-for-mana.ts";

/** One way to use a mana source. */
export interface Way {
  readonly source: Id;
  readonly mana: ManaAbility;
  /** The option to take in its `addMana`. */
  readonly option: number;
  /** The type of each mana that it adds. One with several types may be any of them, and enters the pool as the first. */
  readonly adds: readonly number[];
  /** Tells apart the uses of a source that works several times. */
  readonly use: number;
  /** The other permanents that it taps. */
  readonly borrowed: readonly Id[];
  /** The mana that it costs. */
  readonly cost: ManaCost;
}

export const NO_WAYS: readonly Way[] = [];

/** The payer counts no more than this from one source or of one type in the pool. */
export const MOST_MANA_COUNTED = 100_000;

const atLeastNothing = ({ generic, pips }: ManaCost) => new ManaCost(Math.max(0, generic), pips, [], 0);

/** The ways that the payer could use a permanent now, the least regretted first. */
export function waysToUse(game: Game, source: Id): Way[] {
  const ways: Way[] = [];
  const frame = frameOf(game, source);
  for (const mana of profileOf(game, source).manaAbilities) {
    if (!mana.automatic) continue;
    const { ability, price, condition } = mana;
    if (
      !mayActivate(game, source, ability) ||
      (condition !== null && !holds(game, condition, frame)) ||
      !canPayApartFromMana(game, price, frame)
    )
      continue;
    const changed = withAbilityChanges(game, price, ability, frame);
    const cost = changed === price ? price.mana : atLeastNothing(variedMana(game, changed, frame));
    const hasBonus = price.tap && game.table.heard.tapForMana;
    const yields = mana.yields ?? yieldOf(game, ability.effects, frame);
    for (let option = 0; option < yields.length; option++) {
      const own = yields[option] as number[];
      if (own.length > 0)
        ways.push({
          source,
          mana,
          option,
          adds: hasBonus ? [...own, ...bonusFor(game, source, own)] : own,
          cost,
          use: 0,
          borrowed: NO_IDS,
        });
    }
  }
  return ways;
}
