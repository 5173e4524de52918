import {
  ActionKind,
  type Answer,
  type ConfirmDecision,
  countIn,
  type Decision,
  type DivideDecision,
  damageOn,
  type Effect,
  entryOf,
  exists,
  type Frame,
  type Id,
  isPlayer,
  lethalDamage,
  lifeOf,
  Mana,
  mentions,
  NO,
  type NumberDecision,
  once,
  priceOf,
  profileOf,
  select,
  toughnessOf,
  walk,
  YES,
  Zone,
} from "stackwise/engine";
import { clausesOf } from "./cards/clauses.ts";
import { traitsOf } from "./cards/traits.ts";
import { clausesGain, scriptGain } from "./estimate.ts";
import { needsOneMore, shouldMulligan } from "./lands.ts";
import { moveGain } from "./moves.ts";
import { bestOptions } from "./options.ts";
import type { Outlook } from "./outlook.ts";
import { announced, bestPick } from "./picks.ts";
import { permanentWorth } from "./worth.ts";

/** Any decision but priority, attacks and blocks. */
export type Choice = Exclude<Decision, { kind: "priority" | "attack" | "block" }>;

export const isChoice = (decision: Decision): decision is Choice =>
  decision.kind !== "priority" && decision.kind !== "attack" && decision.kind !== "block";

/** Answers by rule of thumb, with no copy of the game. */
export function bestChoice(outlook: Outlook, decision: Choice): Answer {
  switch (decision.kind) {
    case "pick":
      return bestPick(outlook, decision);
    case "option":
      return bestOptions(outlook, decision);
    case "confirm":
      return yesGain(outlook, decision) >= 0 ? YES : NO;
    case "number":
      return [bestNumber(outlook, decision)];
    case "divide":
      return bestDivision(outlook, decision);
  }
}

/** For each instruction of an ability, the "if you do" that follows it. */
const sequelsIn = once((effects: readonly Effect[]) => {
  const sequels = new Map<Effect, readonly Effect[]>();
  const note = (list: readonly Effect[]) => {
    for (const [index, effect] of list.entries()) {
      const next = list[index + 1];
      if (next?.kind === "if" && next.condition.kind === "did") sequels.set(effect, next.effects);
    }
  };
  note(effects);
  walk(effects, (part) => {
    if (Array.isArray(part.effects)) note(part.effects);
    return true;
  });
  return sequels;
});

const MANA_POINTS = 0.3;
/** For mana that will be used this turn. */
const UNTAPPED_LAND = 2.5;

/** A spell on offer is cast unless it would do harm, as a counter with only one's own spell to aim at does. */
function castingGain(outlook: Outlook, [object]: readonly Id[]): number {
  if (object === undefined || isPlayer(outlook.game, object) || !exists(outlook.game, object)) return 1;
  const action = profileOf(outlook.game, object).actions.find(({ kind }) => kind === ActionKind.Cast);
  return action === undefined ? 1 : 1 + moveGain(outlook, { object, action, permission: null });
}

/** What saying yes gains over saying no. */
export function yesGain(outlook: Outlook, { purpose, effect, frame }: ConfirmDecision): number {
  if (purpose === "mulligan") return shouldMulligan(outlook) ? 3 : -3;
  if (frame === null || (effect?.kind !== "may" && effect?.kind !== "unless")) return 1;
  const gainOf = (effects: readonly Effect[] | undefined) =>
    effects ? clausesGain(outlook, clausesOf(effects), frame) : 0;
  if (effect.kind === "may") {
    const { untappingTerms, makes } = traitsOf(profileOf(outlook.game, frame.source));
    if (untappingTerms.includes(effect))
      return gainOf(effect.effects) + (needsOneMore(outlook, makes || Mana.Colored) ? UNTAPPED_LAND : 0);
    const [first] = effect.effects;
    if (first?.kind === "cast" && (typeof first.what === "string" || first.what.kind !== "choose"))
      return castingGain(outlook, select(outlook.game, first.what, frame));
    const entry = entryOf(outlook.game, frame.entry);
    return gainOf(effect.effects) + gainOf(entry && sequelsIn(entry.effects).get(effect));
  }
  const asPayer = frame.copy();
  asPayer.controller = outlook.seat;
  const { actions, mana } = priceOf(effect.cost);
  return clausesGain(outlook, clausesOf(actions), asPayer) - MANA_POINTS * mana.value - gainOf(effect.effects);
}

const MOST_NUMBERS = 12;

/** The numbers worth weighing: all of a few; of many, the smallest, the largest, and those that just end or spare a life. */
export function numbersFor(
  { game, seat, opponent }: Outlook,
  { min, max, allowed }: NumberDecision,
): readonly number[] {
  const count = allowed?.length ?? max - min + 1;
  const smallest = Array.from({ length: Math.min(MOST_NUMBERS, count) }, (_, index) => allowed?.[index] ?? min + index);
  if (count <= MOST_NUMBERS) return smallest;
  const decisive = [lifeOf(game, opponent), lifeOf(game, seat) - 1, countIn(game, seat, Zone.Library) - 1].filter(
    (number) => number > min && number < max && (allowed?.includes(number) ?? true),
  );
  return [...new Set([...smallest, ...decisive, max])].sort((a, b) => a - b);
}

function gainWithX(outlook: Outlook, frame: Frame, x: number): number {
  const found = announced(outlook, frame);
  // Where nothing that the policy reads grows with X, such as a creature's counters, more is better.
  if (found === null || !mentions(found.script.effects, "x")) return x;
  const trial = frame.copy();
  trial.x = x;
  return scriptGain(outlook, found.script, found.clauses, trial) - 0.01 * x;
}

export function numberGain(outlook: Outlook, { purpose, frame }: NumberDecision, number: number): number {
  if (purpose === "lifeForMana") return -number;
  return purpose === "x" && frame !== null ? gainWithX(outlook, frame, number) : number;
}

function bestNumber(outlook: Outlook, decision: NumberDecision): number {
  const numbers = numbersFor(outlook, decision);
  const gains = numbers.map((number) => numberGain(outlook, decision, number));
  // With nothing to tell them apart, the policy has not understood what X does.
  const isFlat = (gains[0] as number) - (gains.at(-1) as number) < 0.02 * decision.max;
  const best = numbers[gains.indexOf(Math.max(...gains))] as number;
  return best === decision.min && isFlat ? decision.max : best;
}

/** Kills what gives most for the damage that it takes, and sends the rest to a player if one is among them. */
function bestDivision({ game, parameters }: Outlook, decision: DivideDecision): Answer {
  const { source, among, total, least, lethal, effect, purpose } = decision;
  if (lethal !== null || (purpose === "divide" && effect?.kind !== "damage")) return decision.suggested;
  const needed = (id: Id) =>
    purpose === "combatDamage" ? lethalDamage(game, source, id) : toughnessOf(game, id) - damageOn(game, id);
  const amounts = new Array<number>(among.length).fill(least);
  let left = total - least * among.length;
  const creatures = among.filter((id) => !isPlayer(game, id));
  const dearestFirst = creatures.toSorted(
    (a, b) => permanentWorth(game, b, parameters) - permanentWorth(game, a, parameters),
  );
  const thriftiestFirst = dearestFirst.toSorted((a, b) => needed(a) - needed(b));
  const victimsIn = (order: readonly Id[]) => {
    let spare = left;
    return order.filter((id) => {
      const extra = Math.max(0, needed(id) - least);
      if (extra > spare) return false;
      spare -= extra;
      return true;
    });
  };
  const worthOf = (ids: readonly Id[]) => ids.reduce((sum, id) => sum + permanentWorth(game, id, parameters), 0);
  const [dear, cheap] = [victimsIn(dearestFirst), victimsIn(thriftiestFirst)];
  for (const id of worthOf(cheap) > worthOf(dear) ? cheap : dear) {
    amounts[among.indexOf(id)] = Math.max(least, needed(id));
    left -= Math.max(0, needed(id) - least);
  }
  const rest = Math.max(
    0,
    among.findIndex((id) => isPlayer(game, id)),
  );
  amounts[rest] = (amounts[rest] as number) + left;
  return amounts;
}
