import type { Ability, Cost, Of } from "../../card/index.ts";
import { chooseAmong, chooseNumber, confirm, pick, question } from "../../choice/ask.ts";
import type { Action } from "../../profile/action.ts";
import { type Price, priceOf } from "../../profile/price.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Script } from "../../profile/script.ts";
import { classOf } from "../../query/filter.ts";
import { amountOf } from "../../query/quantity.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { NO_IDS, NONE } from "../../state/ids.ts";
import { profileOf } from "../../state/objects.ts";
import { isAnnounceable } from "./announce.ts";
import { canPay, canPayApartFromMana } from "./costs.ts";

/** The choices about a spell's cost that come before its modes and targets (CR 601.2b): kicker and its kin. */

type Additional = Of<Ability, "additionalCost">;
type Discount = NonNullable<Of<Ability, "alternativeCost">["discount"]>;
type CostChoice = Additional | Discount;

/** One answer to a choice, and the price and frame that it leads to. */
interface Variant {
  readonly answer: number;
  readonly price: Price;
  readonly frame: Frame;
}

const MOST_TIMES_PAID = 200;

export const costChoicesOf = ({ discount }: Action, face: Profile): readonly CostChoice[] =>
  discount === undefined ? face.costChoices : [discount, ...face.costChoices];

function* discountVariants(
  game: Game,
  { filter, stat, optional }: Discount,
  price: Price,
  frame: Frame,
): Generator<Variant> {
  for (const id of [...(optional ? [NONE] : []), ...classOf(filter).members(game, frame)]) {
    const trial = frame.copy();
    trial.record("choose", id === NONE ? NO_IDS : [id], 1);
    const less = amountOf(game, { kind: "stat", stat, of: { kind: "result", of: "choose" } }, trial);
    yield {
      answer: id,
      price: price.with({ change: price.change - less, actions: id === NONE ? [] : price.actions }),
      frame: trial,
    };
  }
}

function* optionalVariants(
  game: Game,
  { cost, name = "optional", repeatable }: Additional,
  price: Price,
  frame: Frame,
): Generator<Variant> {
  yield { answer: 0, price, frame };
  // CR 702.33f: an ability may ask which of two kicker costs was paid.
  const names = name === "kicker" && !repeatable ? [name, `${name} ${cost.mana}`] : [name];
  const due = cost.ownManaCost ? { mana: profileOf(game, frame.source).definition.manaCost } : cost;
  if (cost.ownManaCost && due.mana === undefined) return;
  let trial = frame;
  for (let times = 1; times <= (repeatable ? MOST_TIMES_PAID : 1); times++) {
    trial = trial.copy();
    trial.paid = [...trial.paid, ...names];
    const total = price.plus(priceOf(due), times);
    const paysItsWay = price.lateChanges.length > 0 && due.mana === undefined;
    if (repeatable && !(paysItsWay ? canPayApartFromMana : canPay)(game, total, trial)) return;
    yield { answer: times, price: total, frame: trial };
  }
}

const costsOf = ({ cost, or = [] }: Additional) => [cost, ...or];

function variantsOf(game: Game, choice: CostChoice, price: Price, frame: Frame): Iterable<Variant> {
  if (!("kind" in choice)) return discountVariants(game, choice, price, frame);
  if (choice.optional) return optionalVariants(game, choice, price, frame);
  return costsOf(choice).map((cost, answer) => ({ answer, price: price.plus(priceOf(cost)), frame }));
}

/** Whether some way of making the choices can be announced and paid. */
export function hasCostChoices(
  game: Game,
  script: Script,
  choices: readonly CostChoice[],
  price: Price,
  frame: Frame,
): boolean {
  const choice = choices[0];
  if (choice === undefined) return isAnnounceable(game, script, price, frame);
  for (const variant of variantsOf(game, choice, price, frame))
    if (hasCostChoices(game, script, choices.slice(1), variant.price, variant.frame)) return true;
  return false;
}

function askFor(game: Game, choice: CostChoice, answers: readonly number[], frame: Frame): number | undefined {
  const seat = frame.actor;
  if (answers.length === 1) {
    if ("kind" in choice && choice.optional && answers[0] === 0) game.chooser.forced?.(game, seat, false);
    return answers[0];
  }
  if (!("kind" in choice)) {
    const ids = answers.filter((id) => id !== NONE);
    const effect = profileOf(game, frame.source)
      .all("alternativeCost")
      .find(({ discount }) => discount === choice)
      ?.cost.actions?.at(-1);
    return pick(game, question(seat, "choose", frame, effect), ids, answers.includes(NONE) ? 0 : 1, 1)[0] ?? NONE;
  }
  if (choice.repeatable)
    return chooseNumber(game, question(seat, "timesPaid", frame), answers[0] ?? 0, answers.at(-1) ?? 0, answers);
  if (choice.optional) return Number(confirm(game, question(seat, "optionalCost", frame), choice.name ?? "optional"));
  return chooseAmong(game, question(seat, "oneOf", frame), answers, (answer) => ({
    effects: [{ kind: "pay", cost: costsOf(choice)[answer] as Cost }],
  }));
}

/** Makes the choices, notes them in the frame, and returns the price that they lead to. */
export function makeCostChoices(
  game: Game,
  script: Script,
  choices: readonly CostChoice[],
  basePrice: Price,
  frame: Frame,
): Price {
  let price = basePrice;
  for (const [index, choice] of choices.entries()) {
    const workable = [...variantsOf(game, choice, price, frame)].filter((variant) =>
      hasCostChoices(game, script, choices.slice(index + 1), variant.price, variant.frame),
    );
    const answer = askFor(
      game,
      choice,
      workable.map((variant) => variant.answer),
      frame,
    );
    const chosen = workable.find((variant) => variant.answer === answer);
    if (chosen === undefined) continue;
    price = chosen.price;
    frame.paid = chosen.frame.paid;
    frame.results = chosen.frame.results;
  }
  return price;
}
