import { chooseAmong, chooseNumber, question } from "../../choice/ask.ts";
import type { ManaCost } from "../../profile/mana-cost.ts";
import { type Price, Purchase } from "../../profile/price.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE } from "../../state/ids.ts";
import { note } from "../../state/notes.ts";
import { profileOf } from "../../state/objects.ts";
import { loseLife } from "../life.ts";
import { tapAll } from "../tapping.ts";
import { type Due, payableDues, reservesAny } from "./afford.ts";
import { planPayment, regretOfSource } from "./plan.ts";
import type { Unit } from "./solve.ts";
import { spend } from "./spend.ts";
import { supplyFor } from "./supplies.ts";
import type { Supply } from "./supply.ts";
import type { Way } from "./ways.ts";
import { withWishes } from "./wishes.ts";

/** Pays a cost that `canAfford`, activating mana abilities as needed (CR 601.2g-h). The frame's actor pays. */
export function payMana(
  game: Game,
  price: Price,
  cost: ManaCost,
  extra: number,
  reserved: readonly Id[],
  frame: Frame,
): void {
  const seat = frame.actor;
  const countsSpent = game.table.casting.countsManaSpent && price.purchase === Purchase.Spell;
  let due: Due =
    cost.flexible.length === 0
      ? { pips: cost.pips, generic: Math.max(0, cost.generic + extra), life: 0 }
      : chooseDue(game, payableDues(game, supplyFor(game, price, frame), cost, extra, reserved), frame);
  if (countsSpent) due = withWishes(game, price, due, reserved, frame);
  const total = due.pips.length + due.generic;
  if (total > 0) {
    const supply = supplyFor(game, price, frame);
    if (!game.asksPayment && !countsSpent && isAllAlike(game, supply, total, reserved))
      tapAll(game, total === 1 ? [supply.sources[0] as Id] : supply.sources.slice(0, total));
    else {
      const plan = game.asksPayment
        ? askForPlan(game, supply, due, reserved, frame)
        : planPayment(game, seat, supply, due, reserved);
      const spent = spend(game, plan, supply, price, frame);
      if (countsSpent) note(game, frame.source, spent);
    }
  }
  if (countsSpent && due.life > 0) note(game, frame.source, { lifeForMana: due.life });
  loseLife(game, seat, due.life);
}

/** Whether the first `count` units are plain lands that no others could improve on, so there is nothing to plan. */
function isAllAlike(game: Game, supply: Supply, count: number, reserved: readonly Id[]): boolean {
  if (supply.forks.length > 0 || supply.payment !== null || reservesAny(supply, reserved)) return false;
  const takesAll = count === supply.size;
  if (!takesAll && supply.some !== supply.every) return false;
  for (let i = 0; i < count; i++) {
    const source = supply.sources[i] as Id;
    if (source === NONE || (supply.ways[i] as Way[]).length > 0 || (!takesAll && regretOfSource(game, source) !== 0))
      return false;
  }
  return true;
}

/** CR 601.2b: the player says how much of a Phyrexian cost is paid with life. */
function chooseDue(game: Game, dues: readonly Due[], frame: Frame): Due {
  const lives = [...new Set(dues.map(({ life }) => life))];
  const life = chooseNumber(
    game,
    question(frame.actor, "lifeForMana", frame),
    Math.min(...lives),
    Math.max(...lives),
    lives,
  );
  return dues.find((due) => due.life === life) as Due;
}

/** Offers the payer's own plan first, then those that spare or favour each kind of source. */
function askForPlan(game: Game, supply: Supply, due: Due, reserved: readonly Id[], frame: Frame): readonly Unit[] {
  const kindOf = (source: Id) => (source === NONE ? NONE : profileOf(game, source).index);
  const kinds = [...new Set(supply.sources.slice(0, supply.size).map(kindOf))];
  const biases = kinds.flatMap((kind) =>
    [-500, 500].map((weight) => (source: Id) => (kindOf(source) === kind ? weight : 0)),
  );
  const plans = new Map<string, readonly Unit[]>();
  for (const bias of [null, ...biases]) {
    const plan = planPayment(game, frame.actor, supply, due, reserved, bias);
    const key = plan
      .map(({ source, types }) => `${kindOf(source)}:${types}`)
      .sort()
      .join();
    if (!plans.has(key)) plans.set(key, plan);
  }
  const sourcesOf = (plan: readonly Unit[]) =>
    [...new Set(plan.map(({ source }) => source))].filter((source) => source !== NONE);
  return chooseAmong(game, question(frame.actor, "payment", frame), [...plans.values()], (plan) => ({
    uses: sourcesOf(plan),
  }));
}
