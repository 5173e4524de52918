import {
  type Ability,
  BASIC_LAND_TYPES,
  type Condition,
  type Effect,
  mentions,
  type Of,
  type Selector,
  type Spending,
} from "../card/index.ts";
import { Aspect } from "../state/layout.ts";
import { aspectsRead } from "./aspects.ts";
import { MANA_LETTERS } from "./bits.ts";
import { parseMana } from "./mana-cost.ts";
import { once } from "./once.ts";
import { abilityPrice, type Price } from "./price.ts";
import { scriptOf } from "./script.ts";

export interface ManaAbility {
  readonly ability: Of<Ability, "activated">;
  readonly price: Price;
  /** Whether the payer may use it: it cannot go on for ever, and its cost needs no choice that matters. Others are offered as moves. */
  readonly automatic: boolean;
  /** For "{T}: Add one mana" and nothing more, the types that it can add. Otherwise 0. */
  readonly plain: number;
  /** The type of each mana in each option, where that never varies. */
  readonly yields: readonly (readonly number[])[] | null;
  readonly condition: Condition | null;
  /** Only a change to the battlefield alters whether it works and what it adds. */
  readonly isSteady: boolean;
  /** It uses up its source, as a Treasure does. */
  readonly consumes: boolean;
  /** How much the payer would rather not use it. */
  readonly reluctance: number;
  /** The permanents that its cost taps, which the payer picks from those that make no mana. */
  readonly borrows: Of<Selector, "choose"> | null;
  /** Its whole cost is to remove so many of these counters, so it works for as long as they last. */
  readonly burns: { readonly counter: string; readonly amount: number } | null;
  /** What its mana may be spent on, if not on everything. */
  readonly only: Spending | null;
}

/** For each option of an `addMana`, the type of each mana in it. */
export const manaOptions = once((options: readonly string[]) => options.map((symbols) => parseMana(symbols).pips));

export function addsMana(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) =>
      effect.kind === "addMana" ||
      (effect.kind === "if" && addsMana([...effect.effects, ...(effect.otherwise ?? [])])) ||
      (["may", "forEach", "oneOf"].includes(effect.kind) && mentions(effect, "addMana")),
  );
}

function plainTypes({ effects, condition, perTurn, once }: Of<Ability, "activated">, price: Price): number {
  const [only] = effects;
  const justTaps = price.tap && price.mana.value === 0 && price.actions.length === 0;
  if (!justTaps || effects.length > 1 || condition || perTurn || once) return 0;
  if (only?.kind !== "addMana" || only.who || only.times !== undefined || !Array.isArray(only.options)) return 0;
  if (only.only || only.until || only.whenSpent) return 0;
  const options = manaOptions(only.options);
  return options.every((option) => option.length === 1) ? options.flat().reduce((types, type) => types | type) : 0;
}

function fixedYields(effects: readonly Effect[]): ManaAbility["yields"] {
  const [only, another] = effects.filter(({ kind }) => kind === "addMana" || kind === "if");
  if (another || only?.kind !== "addMana" || only.who || only.times !== undefined || only.mixed) return null;
  return Array.isArray(only.options) ? manaOptions(only.options) : null;
}

/** What makes an ability's mana depend on how it is carried out. */
const UNFORESEEABLE = [
  "result",
  "resultAmount",
  "chooseValue",
  "did",
  "flipCoin",
  "rollDie",
  "may",
  "forEach",
  "oneOf",
];

/** CR 605.1a. Null for any other activated ability. */
export const asManaAbility = once((ability: Of<Ability, "activated">): ManaAbility | null => {
  const price = abilityPrice(ability);
  if (!addsMana(ability.effects) || price.loyalty !== null || scriptOf(ability.effects).targets.length > 0) return null;
  const consumes = price.actions.some((action) => "what" in action && action.what === "self");
  const [action, another] = price.actions;
  const sole = another === undefined && price.mana.value === 0 ? action : undefined;
  const borrows =
    sole?.kind === "tap" && typeof sole.what !== "string" && sole.what.kind === "choose" && !sole.what.upTo
      ? sole.what
      : null;
  const burns =
    sole?.kind === "removeCounters" &&
    sole.from === "self" &&
    sole.counter &&
    typeof sole.amount === "number" &&
    !sole.upTo &&
    !price.tap
      ? { counter: sole.counter, amount: sole.amount }
      : null;
  const isBounded = price.tap || consumes || ability.perTurn === 1 || borrows !== null || burns !== null;
  const needsChoice =
    (mentions(price.actions, "choose") && borrows === null) ||
    mentions(price.actions, "collectEvidence") ||
    price.usesX ||
    price.mana.flexible.length > 0 ||
    !price.isFixed ||
    price.needsOwnSupply;
  const isForeseeable = !UNFORESEEABLE.some((word) => mentions(ability.effects, word));
  const hasDrawback =
    price.actions.length > 0 || ability.effects.some((effect) => effect.kind !== "addMana" && effect.kind !== "if");
  const yields = fixedYields(ability.effects);
  const { condition = null } = ability;
  return {
    ability,
    price,
    yields,
    condition,
    isSteady:
      yields !== null &&
      price.actions.every((action) => action.kind === "sacrifice" && action.what === "self") &&
      (condition === null || (aspectsRead(condition) & ~Aspect.Permanents) === 0),
    borrows,
    burns,
    automatic:
      isBounded &&
      isForeseeable &&
      !needsChoice &&
      ability.zone === undefined &&
      !ability.sorcerySpeed &&
      !ability.instantSpeed &&
      !ability.activator,
    plain: plainTypes(ability, price),
    consumes,
    reluctance: consumes ? 400 : hasDrawback ? 200 : 0,
    only: ability.effects.find((effect) => effect.kind === "addMana")?.only ?? null,
  };
});

const BASIC_LAND_ABILITIES = new Map<string, Ability>(
  BASIC_LAND_TYPES.map((type, index) => [
    type,
    { kind: "activated", cost: { tap: true }, effects: [{ kind: "addMana", options: [`{${MANA_LETTERS[index]}}`] }] },
  ]),
);

/** CR 305.6. */
export const intrinsicAbilities = (subtypes: readonly string[]): Ability[] =>
  subtypes.flatMap((subtype) => BASIC_LAND_ABILITIES.get(subtype) ?? []);
