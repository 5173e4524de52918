import { chooseNumber, confirm, question } from "../../choice/ask.ts";
import type { Move } from "../../choice/decision.ts";
import { type Action, withAdditionalCosts } from "../../profile/action.ts";
import { once } from "../../profile/once.ts";
import { Price, priceOf } from "../../profile/price.ts";
import type { Profile } from "../../profile/profile.ts";
import { holds } from "../../query/condition.ts";
import { matches } from "../../query/filter.ts";
import { evaluate } from "../../query/quantity.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { GameEvent } from "../../state/event.ts";
import { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { note } from "../../state/notes.ts";
import { controllerOf, faceOf, zoneOf } from "../../state/objects.ts";
import { asIfShowing } from "../../state/rows.ts";
import { announceCrime } from "../crimes.ts";
import { emit } from "../triggers.ts";
import { moveTo } from "../zone-change.ts";
import { announceChoices, isAnnounceable, largest } from "./announce.ts";
import { pay } from "./costs.ts";
import { announceTargets } from "./targets.ts";

const MOST_TIMES_PAID = 1000;

const freePrice = once((face: Profile) => withAdditionalCosts(face, new Price({})));

const basePrice = ({ action, permission }: Move): Price => (permission?.free ? freePrice(action.face) : action.price);

const alternativeOf = ({ ability }: Action) => (ability?.kind === "alternativeCost" ? ability : null);

function spellFace(game: Game, action: Action): Profile {
  const alternative = alternativeOf(action);
  return alternative?.faceDown ? game.table.faceDownAs(alternative.name === "disguise") : action.face;
}

function spellFrame(id: Id, seat: Seat, action: Action): Frame {
  const frame = new Frame(id, seat);
  const name = alternativeOf(action)?.name;
  frame.entry = id;
  if (name !== undefined) frame.paid = [name];
  return frame;
}

/** The generic mana that effects add to a spell's cost, or take off it (CR 601.2f). */
function costChange(game: Game, face: Profile, frame: Frame): number {
  let change = 0;
  for (const { condition, modifications } of face.ownCostChanges) {
    if (condition && !holds(game, condition, frame)) continue;
    for (const modification of modifications)
      if (modification.kind === "costChange") change += evaluate(game, modification.amount, frame);
  }
  for (const rule of rulesOn(game, frame.source, "costChange"))
    change += evaluate(game, rule.modification.amount, rule.frame);
  return change;
}

/** Everything but timing and zone. The card is judged as the spell that it would be (CR 601.3e). */
export function canCast(game: Game, seat: Seat, move: Move): boolean {
  const face = spellFace(game, move.action);
  if (face === faceOf(game, move.object) && seat === controllerOf(game, move.object))
    return canCastAsItIs(game, seat, move, face);
  return asIfShowing(game, move.object, face, seat, () => canCastAsItIs(game, seat, move, face));
}

function canCastAsItIs(game: Game, seat: Seat, move: Move, face: Profile): boolean {
  const { object, action } = move;
  const frame = spellFrame(object, seat, action);
  if (action.condition !== null && !holds(game, action.condition, frame)) return false;
  for (const rule of rulesOn(game, seat, "cantCast"))
    if (matches(game, rule.modification.filter, object, rule.frame)) return false;
  return isAnnounceable(game, action.script, basePrice(move), frame, costChange(game, face, frame));
}

/** CR 601.2. Returns the spell. */
export function cast(game: Game, seat: Seat, move: Move): Id {
  const { object, action } = move;
  const { script } = action;
  const from = zoneOf(game, object);
  const face = spellFace(game, action);
  const alternative = alternativeOf(action);
  // The cost was judged with the card where it was, and what was offered must stay payable.
  const change = asIfShowing(game, object, face, seat, () => costChange(game, face, spellFrame(object, seat, action)));
  const id = moveTo(game, object, Zone.Stack, "move", {
    controller: seat,
    face,
    faceDown: alternative?.faceDown === true,
  });
  const frame = spellFrame(id, seat, action);
  game.stack.push({
    id,
    kind: "spell",
    effects: script.effects,
    condition: null,
    frame,
    exileAfter: alternative?.exileAfter === true,
  });

  const withOptional = face.optionalCosts.length === 0 ? basePrice(move) : addOptionalCosts(game, move, frame, change);
  const price = announceChoices(game, script, withOptional, frame, change);
  if (frame.x !== 0 || frame.paid.length > 0) note(game, id, { x: frame.x, paid: frame.paid });
  pay(game, price, frame, change);

  game.spellsCast++;
  const event = new GameEvent("cast", id, NONE, seat, game.spellsThisTurn++);
  event.from = from;
  if (game.heard.cast) emit(game, [event]);
  announceTargets(game, script, frame);
  if (game.heard.crime) announceCrime(game, frame);
  return id;
}

/** Kicker and its kin (CR 601.2b). */
function addOptionalCosts(game: Game, move: Move, frame: Frame, change: number): Price {
  let price = basePrice(move);
  for (const { cost, name = "optional", repeatable } of move.action.face.optionalCosts) {
    const paidBefore = frame.paid;
    const payTimes = (times: number) => {
      frame.paid = [...paidBefore, ...new Array<string>(times).fill(name)];
      return new Array<Price>(times).fill(priceOf(cost)).reduce((sum, part) => sum.plus(part), price);
    };
    const most = largest(repeatable ? MOST_TIMES_PAID : 1, (times) =>
      isAnnounceable(game, move.action.script, payTimes(times), frame, change),
    );
    frame.paid = paidBefore;
    const times = repeatable
      ? chooseNumber(game, question(frame.actor, "timesPaid", frame), 0, most)
      : Number(most > 0 && confirm(game, question(frame.actor, "optionalCost", frame), name));
    price = payTimes(times);
  }
  return price;
}
