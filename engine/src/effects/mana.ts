import type { Effect, Of } from "../card/index.ts";
import { chooseAmong, question } from "../choice/ask.ts";
import { Type } from "../profile/bits.ts";
import { symbolsFor } from "../profile/mana-cost.ts";
import { amountOf } from "../query/quantity.ts";
import { optionsOf } from "../rules/mana/options.ts";
import { addMarkedMana, addMana as addToPool } from "../rules/mana/pool.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { hasType, lastKnown } from "../state/objects.ts";
import { asPlayer, performers } from "./bind.ts";
import { defineEffect } from "./define.ts";

type AddMana = Of<Effect, "addMana">;

/** Past this many, mana in any combination is all of one choice. */
const MOST_CHOSEN_SINGLY = 20;

function chooseOption(game: Game, node: AddMana, seat: Seat, frame: Frame): readonly number[] {
  const options = optionsOf(game, node, frame);
  if (frame.manaOption === NONE)
    return chooseAmong(game, question(seat, "mana", frame, node), options, (option) => ({ word: symbolsFor(option) }));
  return node.mixed ? [Math.min(...options.flat())] : (options[frame.manaOption] ?? options[0] ?? []);
}

function add(
  game: Game,
  { only, until, whenSpent }: AddMana,
  seat: Seat,
  type: number,
  amount: number,
  source: Id,
): void {
  const { asksManaSource } = game.table.casting;
  const snow = asksManaSource && hasType(game, lastKnown(game, source), Type.Snow);
  if (only || until || whenSpent || asksManaSource)
    addMarkedMana(game, seat, {
      type,
      amount,
      source,
      snow,
      only: only ?? null,
      until: until ?? null,
      whenSpent: whenSpent ?? null,
    });
  else addToPool(game, seat, type, amount);
}

export const addMana = defineEffect({
  kind: "addMana",
  bind: performers,
  apply(node, seats, game, frame): undefined {
    for (const seat of seats) {
      let left = asPlayer(node, seat, frame, () => amountOf(game, node.times ?? 1, frame));
      for (let choices = 1; left > 0; choices++) {
        const amount = node.mixed && choices < MOST_CHOSEN_SINGLY ? 1 : left;
        for (const type of chooseOption(game, node, seat, frame)) add(game, node, seat, type, amount, frame.source);
        left -= amount;
      }
    }
  },
});
