import { COLORS, type Color, type Effect, type Of } from "../../card/index.ts";
import { type ManaAbility, manaOptions } from "../../profile/mana-ability.ts";
import { chosenFor } from "../../query/characteristics.ts";
import { holds } from "../../query/condition.ts";
import { amountOf } from "../../query/quantity.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import type { Id } from "../../state/ids.ts";
import { profileOf } from "../../state/objects.ts";
import { mayActivate } from "../casting/activate.ts";
import { canPayApartFromMana } from "../casting/costs.ts";
import { frameOf } from "../listeners.ts";

/** One way to use a mana source. */
export interface Way {
  readonly source: Id;
  readonly mana: ManaAbility;
  /** The option to take in its `addMana`. */
  readonly option: number;
  /** The type of each mana that it adds. */
  readonly adds: readonly number[];
}

/** The payer counts no more than this from one source or of one type in the pool. */
export const MOST_MANA_COUNTED = 100_000;

/** The types of each mana in each option of an `addMana`, once over. */
export function optionsOf(
  game: Game,
  { options }: Of<Effect, "addMana">,
  frame: Frame,
): readonly (readonly number[])[] {
  if (options !== "chosenColor") return manaOptions(options);
  const color = COLORS.indexOf(chosenFor(game, frame, "color") as Color);
  return color < 0 ? [[]] : [[1 << color]];
}

/** What instructions would add now, for each option that the player could take. */
function yieldOf(game: Game, effects: readonly Effect[], frame: Frame): number[][] {
  let yields: number[][] = [[]];
  for (const effect of effects) {
    let more: number[][] = [];
    if (effect.kind === "if")
      more = yieldOf(game, (holds(game, effect.condition, frame) ? effect.effects : effect.otherwise) ?? [], frame);
    else if (effect.kind === "addMana" && effect.who === undefined) {
      const times = Math.min(MOST_MANA_COUNTED, amountOf(game, effect.times ?? 1, frame));
      more = optionsOf(game, effect, frame).map((option) =>
        times === 1 ? [...option] : new Array<readonly number[]>(times).fill(option).flat(),
      );
    }
    const before = yields;
    if (more.length > 0)
      yields = Array.from({ length: Math.max(before.length, more.length) }, (_, option) => [
        ...(before[option] ?? before[0] ?? []),
        ...(more[option] ?? more[0] ?? []),
      ]);
  }
  return yields;
}

/** The ways that the payer could use a permanent now, the least regretted first. */
export function waysToUse(game: Game, source: Id): Way[] {
  const ways: Way[] = [];
  for (const mana of profileOf(game, source).manaAbilities) {
    if (!mana.automatic) continue;
    const { ability, price } = mana;
    const frame = frameOf(game, source);
    if (
      !mayActivate(game, source, ability) ||
      (ability.condition && !holds(game, ability.condition, frame)) ||
      !canPayApartFromMana(game, price, frame)
    )
      continue;
    for (const [option, adds] of yieldOf(game, ability.effects, frame).entries()) {
      if (adds.length > 0) ways.push({ source, mana, option, adds });
    }
  }
  return ways.length > 1 ? ways.sort((a, b) => a.mana.reluctance - b.mana.reluctance) : ways;
}
