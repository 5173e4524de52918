import type { Effect, Spending } from "../../card/index.ts";
import { gains, thisTurn } from "../../keywords/parts.ts";
import { lowestBit, MANA_LETTERS, Mana, manaTypeNamed } from "../../profile/bits.ts";
import { type Price, Purchase } from "../../profile/price.ts";
import { matches } from "../../query/filter.ts";
import { clamp } from "../../query/quantity.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { GameEvent } from "../../state/event.ts";
import { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Aspect, SeatField, Step } from "../../state/layout.ts";
import { note, notesOn } from "../../state/notes.ts";
import { isPermanent } from "../../state/objects.ts";
import type { MarkedMana } from "../../state/records.ts";
import { readSeat, writeSeat } from "../../state/seats.ts";
import { changed } from "../changed.ts";
import { addLasting } from "../durations.ts";
import { addToSpell } from "../stack.ts";

/** A `type` here is one bit of `Mana`. */

const NO_MARKS: readonly MarkedMana[] = [];

export const manaInPool = (game: Game, seat: Seat, type: number): number =>
  readSeat(game, seat, SeatField.Pool + lowestBit(type));

/** A negative amount spends. */
export function addMana(game: Game, seat: Seat, type: number, amount: number): void {
  writeSeat(game, seat, SeatField.Pool + lowestBit(type), Math.max(0, clamp(manaInPool(game, seat, type) + amount)));
  game.manaFloats = true;
  changed(game, Aspect.Mana);
}

export const markedMana = (game: Game, seat: Seat): readonly MarkedMana[] => notesOn(game, seat).markedMana ?? NO_MARKS;

export function addMarkedMana(game: Game, seat: Seat, mana: MarkedMana): void {
  note(game, seat, { markedMana: [...markedMana(game, seat), mana] });
  addMana(game, seat, mana.type, mana.amount);
}

export function unmarkedMana(game: Game, seat: Seat, type: number): number {
  let amount = manaInPool(game, seat, type);
  for (const mana of markedMana(game, seat)) if (mana.type === type) amount -= mana.amount;
  return amount;
}

/** Whether restricted mana from `source` may go toward a price that the frame's actor is paying. */
export function maySpend(game: Game, only: Spending, source: Id, price: Price, frame: Frame): boolean {
  if (only.xCosts) return price.mana.xs > 0;
  if (price.purchase === Purchase.Other) return only.other === true;
  const filter = price.purchase === Purchase.Spell ? only.spells : only.sources;
  if (filter === undefined || (filter.zone === "battlefield" && !isPermanent(game, frame.source))) return false;
  return matches(game, filter, frame.source, new Frame(source, frame.actor));
}

const UNCOUNTERABLE = {
  kind: "modify",
  what: "self",
  modifications: [{ kind: "rule", rule: "cantBeCountered" }],
} satisfies Effect;

const HASTE_THIS_TURN: readonly Effect[] = [thisTurn("self", gains("haste"))];

/** What marked mana does to the spell that it is spent on. */
function spentOnSpell(game: Game, { only, whenSpent, source }: MarkedMana, frame: Frame): void {
  if (only?.uncounterable) addLasting(game, UNCOUNTERABLE, [frame.source], frame);
  const own = new Frame(source, frame.actor);
  if (!whenSpent || !matches(game, whenSpent.filter, frame.source, own)) return;
  own.event = new GameEvent("cast", frame.source, NONE, frame.actor, 0);
  if (whenSpent.haste) addToSpell(game, frame.source, HASTE_THIS_TURN);
  if (whenSpent.effects) game.pendingTriggers.push({ effects: whenSpent.effects, condition: null, frame: own });
}

/** Takes one mana from the pool, mana that would last being the last to go. Returns its source, if that was noted. */
export function spendFromPool(game: Game, type: number, price: Price, frame: Frame): Id {
  const seat = frame.actor;
  const marks = markedMana(game, seat);
  const usable = marks.filter(
    (mana) => mana.type === type && (!mana.only || maySpend(game, mana.only, mana.source, price, frame)),
  );
  const isDue = (mana: MarkedMana) =>
    (mana.only ?? mana.whenSpent) !== null || (mana.snow && price.mana.pips.includes(Mana.Snow));
  const spent = usable.find(isDue) ?? (unmarkedMana(game, seat, type) > 0 ? undefined : usable[0]);
  addMana(game, seat, type, -1);
  if (spent === undefined) return NONE;
  const left = marks.map((mana) => (mana === spent ? { ...mana, amount: mana.amount - 1 } : mana));
  note(game, seat, { markedMana: left.filter(({ amount }) => amount > 0) });
  if (price.purchase === Purchase.Spell) spentOnSpell(game, spent, frame);
  return spent.source;
}

/** CR 500.5, at the end of a step. */
export function emptyPools(game: Game): void {
  const isKept = ({ until }: MarkedMana) =>
    until !== null && game.step < (until === "endOfCombat" ? Step.EndCombat : Step.End) && game.step !== Step.Untap;
  game.manaFloats = false;
  for (let seat = 0; seat < game.seats; seat++) {
    let kept = 0;
    for (const { modification } of rulesOn(game, seat, "keepsMana"))
      kept |= modification.color ? manaTypeNamed(modification.color) : Mana.Any;
    for (let index = 0; index < MANA_LETTERS.length; index++) {
      if ((kept & (1 << index)) === 0) writeSeat(game, seat, SeatField.Pool + index, 0);
      else if (manaInPool(game, seat, 1 << index) > 0) game.manaFloats = true;
    }
    const marks = markedMana(game, seat);
    if (marks.length === 0) continue;
    note(game, seat, { markedMana: marks.filter(({ type }) => type & kept) });
    for (const mana of marks) if (isKept(mana) && !(mana.type & kept)) addMarkedMana(game, seat, mana);
  }
  changed(game, Aspect.Mana);
}
