import { countIn, firstIn, type Move, NONE, nextAfter, profileOf, Zone } from "stackwise/engine";
import { purposeOf, Role, Window } from "./cards/purpose.ts";
import { traitsOf } from "./cards/traits.ts";
import { moveGain } from "./moves.ts";
import type { Outlook } from "./outlook.ts";

/** Something to spend mana on. */
export interface Outlay {
  readonly gain: number;
  readonly mana: number;
}

/** Beyond this many, the rest are left out of a plan for the turn's mana. */
const MOST_OUTLAYS = 8;

/** The most that some mana buys among outlays, without the one at `skipped`. */
function bestSpend(outlays: readonly Outlay[], mana: number, skipped: number, from = 0): number {
  let most = 0;
  for (let index = from; index < Math.min(outlays.length, MOST_OUTLAYS); index++) {
    const outlay = outlays[index] as Outlay;
    if (index !== skipped && outlay.mana <= mana)
      most = Math.max(most, outlay.gain + bestSpend(outlays, mana - outlay.mana, skipped, index + 1));
  }
  return most;
}

/** What the mana buys if `first`, which stands for `outlays[index]`, goes first. Among equals, the largest gain leads. */
export const spendStartingWith = (first: Outlay, outlays: readonly Outlay[], index: number, mana: number): number =>
  1.01 * first.gain + bestSpend(outlays, mana - first.mana, index);

export const spendAll = (outlays: readonly Outlay[], mana: number): number => bestSpend(outlays, mana, NONE);

/** The mana that a move takes, with X as large as it can be. */
export const manaFor = ({ action: { price }, permission }: Move, mana: number): number =>
  permission?.free ? 0 : price.mana.xs > 0 ? mana : Math.min(mana, price.mana.value);

/** What mana left up in the seat's main phase could do in the opponent's turn. */
export function laterOutlays(outlook: Outlook, moves: readonly Move[], mana: number): Outlay[] {
  const { game, seat, opponent, parameters } = outlook;
  const later = moves
    .filter(({ action }) => (purposeOf(action).windows & (Window.Main | Window.TheirEnd)) === Window.TheirEnd)
    .map((move) => ({ gain: moveGain(outlook, move), mana: manaFor(move, mana) }));
  for (let id = firstIn(game, seat, Zone.Hand); id !== NONE; id = nextAfter(game, id)) {
    const card = profileOf(game, id);
    if (traitsOf(card).role !== Role.Counter) continue;
    const chance = Math.min(1, (1 + countIn(game, opponent, Zone.Hand)) / 4);
    return [...later, { gain: chance * parameters.openMana, mana: card.manaCost.value }];
  }
  return later;
}
