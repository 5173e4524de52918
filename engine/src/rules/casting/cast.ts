import type { CardDefinition } from "../../card/index.ts";
import type { Move } from "../../choice/decision.ts";
import type { Action } from "../../profile/action.ts";
import { Mana } from "../../profile/bits.ts";
import { once } from "../../profile/once.ts";
import { Price, priceOf } from "../../profile/price.ts";
import type { Profile } from "../../profile/profile.ts";
import { bestowedFace, prototypeFace } from "../../profile/spell-text.ts";
import { spellPrice } from "../../profile/ways-to-play.ts";
import { holds } from "../../query/condition.ts";
import { matches } from "../../query/filter.ts";
import { rulesOn } from "../../query/rules-in-force.ts";
import { Arrival, GameEvent } from "../../state/event.ts";
import { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE, type Seat } from "../../state/ids.ts";
import { Zone } from "../../state/layout.ts";
import { note } from "../../state/notes.ts";
import { controllerOf, faceOf, profileOf, zoneOf } from "../../state/objects.ts";
import { asIfShowing } from "../../state/rows.ts";
import { nameOfZone } from "../../state/zones.ts";
import { announceCrime } from "../crimes.ts";
import { canAfford } from "../mana/afford.ts";
import { supplyOf } from "../mana/supplies.ts";
import { hasSorceryTiming } from "../moves.ts";
import { cant } from "../prohibitions.ts";
import { emit } from "../triggers.ts";
import { moveTo } from "../zone-change.ts";
import { announceChoices } from "./announce.ts";
import { mayChangeSpellCosts, withSpellChanges } from "./cost-changes.ts";
import { costChoicesOf, hasCostChoices, makeCostChoices } from "./cost-choices.ts";
import { pay } from "./costs.ts";
import { claimNextSpell, withGrantedHelp } from "./granted.ts";
import { isPermission } from "./permissions.ts";
import { spliceOnto } from "./splice.ts";
import { announceTargets } from "./targets.ts";

const freePrice = once((face: Profile) => spellPrice(face, new Price({})));

/** The spell that an action would make (CR 601.3e). */
export function spellFace(game: Game, action: Action): Profile {
  const { table } = game;
  const { alternative } = action;
  if (alternative === null || !action.changesFace) return action.face;
  const { definition } = action.face;
  if (alternative.faceDown) return table.faceDownAs(alternative.name === "disguise");
  if (alternative.becomes === "transformed") return table.face((definition as CardDefinition).back ?? definition);
  if (alternative.prototype) return table.face(prototypeFace(alternative)(definition));
  return alternative.becomes === "bestowed" ? table.face(bestowedFace(definition)) : action.face;
}

function spellFrame(id: Id, seat: Seat, action: Action): Frame {
  const frame = new Frame(id, seat);
  frame.entry = id;
  frame.paid = action.paid;
  return frame;
}

/** Before any choice. The card must be showing the spell's face. */
function priceToCast(game: Game, { action, permission }: Move, face: Profile, frame: Frame): Price {
  let price = permission?.free ? freePrice(action.face) : action.price;
  if (permission?.cost) price = price.plus(priceOf(permission.cost));
  if (game.table.casting.grantsToSpells) price = withGrantedHelp(game, price, frame);
  if (permission?.anyMana) price = price.with({ anyMana: permission.anyMana === "type" ? Mana.Any : Mana.Colored });
  return withSpellChanges(game, price, face, frame);
}

/** Everything but timing and zone. The card is judged as the spell that it would be (CR 601.3e). */
export function canCast(game: Game, seat: Seat, move: Move): boolean {
  // Most creatures, on most boards.
  if (move.action.needsOnlyMana && move.permission === null && isCastingUnaltered(game)) {
    const supply = supplyOf(game, seat);
    if (!supply.isPartial) return canAfford(game, supply, move.action.price.mana, 0, NO_IDS);
  }
  return canCastInFull(game, seat, move);
}

const isCastingUnaltered = (game: Game) => !game.table.casting.grantsToSpells && game.rules.every(isPermission);

function canCastInFull(game: Game, seat: Seat, move: Move): boolean {
  const face = spellFace(game, move.action);
  if (face === faceOf(game, move.object) && seat === controllerOf(game, move.object))
    return canCastAsItIs(game, seat, move, face);
  return asIfShowing(game, move.object, face, seat, () => canCastAsItIs(game, seat, move, face));
}

export function isForbidden(game: Game, seat: Seat, card: Id): boolean {
  for (const rule of rulesOn(game, seat, "cantCast"))
    if (matches(game, rule.modification.filter, card, rule.frame)) return true;
  return cant(game, seat, "cast", card);
}

function canCastAsItIs(game: Game, seat: Seat, move: Move, face: Profile): boolean {
  if (rulesOn(game, seat, "sorceryTimingOnly").length > 0 && !hasSorceryTiming(game, seat)) return false;
  const { object, action } = move;
  const frame = spellFrame(object, seat, action);
  if ((action.condition !== null && !holds(game, action.condition, frame)) || isForbidden(game, seat, object))
    return false;
  return hasCostChoices(game, action.script, costChoicesOf(action, face), priceToCast(game, move, face, frame), frame);
}

/** CR 601.2. Returns the spell. */
export function cast(game: Game, seat: Seat, move: Move): Id {
  const { object, action, permission } = move;
  let { script } = action;
  const from = zoneOf(game, object);
  const face = spellFace(game, action);
  const { alternative } = action;
  const basePrice =
    permission === null && !mayChangeSpellCosts(game)
      ? action.price
      : asIfShowing(game, object, face, seat, () => priceToCast(game, move, face, spellFrame(object, seat, action)));
  const placement = new Arrival(seat, face);
  placement.faceDown = alternative?.faceDown;
  const id = moveTo(game, object, Zone.Stack, "move", placement);
  const frame = spellFrame(id, seat, action);
  const exileAfter = alternative?.exileAfter === true || permission?.as === "flashback";
  if (permission?.exileAfter) note(game, id, { exiledInstead: true });
  if (game.table.casting.remembersCasts) note(game, id, { castFrom: nameOfZone(from) });
  game.stack.push({ id, kind: "spell", effects: script.effects, condition: null, frame, exileAfter });

  if (permission?.as === "escape") frame.paid = [permission.as];
  if (game.table.casting.awaitsNextSpell) claimNextSpell(game, id);

  const choices = costChoicesOf(action, profileOf(game, id));
  let chosenPrice = choices.length === 0 ? basePrice : makeCostChoices(game, script, choices, basePrice, frame);
  if (game.table.casting.splices) [script, chosenPrice] = spliceOnto(game, script, chosenPrice, frame);
  const price = announceChoices(game, script, chosenPrice, frame);
  if (frame.x !== 0 || frame.paid.length > 0) note(game, id, { x: frame.x, paid: frame.paid });
  pay(game, price, frame);

  game.spellsCast++;
  const event = new GameEvent("cast", id, NONE, seat, game.spellsThisTurn++);
  event.from = from;
  if (game.heard.cast) emit(game, [event]);
  announceTargets(game, script, frame);
  if (game.heard.crime) announceCrime(game, frame);
  return id;
}
