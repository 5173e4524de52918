import { type Ability, mentions, type Of } from "../../card/index.ts";
import type { Move } from "../../choice/decision.ts";
import { runEffects } from "../../effects/run.ts";
import { type Action, ActionKind } from "../../profile/action.ts";
import { Rule } from "../../profile/bits.ts";
import { sameText } from "../../profile/same-text.ts";
import { holds } from "../../query/condition.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NONE, type Seat, successorOf } from "../../state/ids.ts";
import { note, notesOn, noteUse, usesThisTurn } from "../../state/notes.ts";
import { controllerOf, hasRule } from "../../state/objects.ts";
import { announceCrime } from "../crimes.ts";
import { frameOf } from "../listeners.ts";
import { makeMana } from "../mana/tapped-for-mana.ts";
import { cant } from "../prohibitions.ts";
import { pushAbility } from "../stack.ts";
import { announce } from "../triggers.ts";
import { announceChoices, isAnnounceable } from "./announce.ts";
import { isForbidden } from "./cast.ts";
import { withAbilityChanges } from "./cost-changes.ts";
import { pay } from "./costs.ts";
import { announceTargets } from "./targets.ts";

/** Limits and prohibitions (CR 602.5, 606.3). */
export function mayActivate(game: Game, source: Id, ability: Of<Ability, "activated">): boolean {
  if (hasRule(game, source, Rule.CantActivate)) return false;
  if (ability.cost.loyalty !== undefined && usesThisTurn(game, source, "loyalty") > 0) return false;
  if (ability.once && notesOn(game, source).exhausted?.some((used) => sameText(used, ability))) return false;
  return ability.perTurn === undefined || usesThisTurn(game, source, ability) < ability.perTurn;
}

/** Counts a use against the ability's limits. */
export function noteActivation(game: Game, source: Id, ability: Of<Ability, "activated">): void {
  if (ability.cost.loyalty !== undefined) noteUse(game, source, "loyalty");
  if (game.table.casting.countsActivations && mentions(ability, "activations")) noteUse(game, source, "activation");
  if (ability.perTurn !== undefined) noteUse(game, source, ability);
  if (ability.once) note(game, source, { exhausted: [...(notesOn(game, source).exhausted ?? []), ability] });
}

const priceToActivate = (game: Game, { ability, price }: Action, frame: Frame) =>
  ability?.kind === "activated" ? withAbilityChanges(game, price, ability, frame) : price;

/** Its X is its own, not that of the spell that its source was. */
function abilityFrame(game: Game, seat: Seat, source: Id): Frame {
  const frame = frameOf(game, source);
  frame.controller = frame.actor = seat;
  frame.x = 0;
  return frame;
}

/** For activated abilities and special actions: everything but timing and zone. */
export function canActivate(game: Game, seat: Seat, { object, action }: Move): boolean {
  if (action.ability?.kind === "activated") {
    if (!mayActivate(game, object, action.ability)) return false;
    if (action.kind === ActionKind.Activate && cant(game, seat, "activate", object)) return false;
    if (action.ability.keyword === "cycling" && cant(game, seat, "cycle", object)) return false;
    if (action.ability.activator === "opponents" && seat === controllerOf(game, object)) return false;
  }
  if (
    action.ability?.kind === "specialAction" &&
    action.ability.whileFaceDown &&
    cant(game, seat, "turnFaceUp", object)
  )
    return false;
  if (action.ability?.kind === "specialAction" && action.ability.whenCastable && isForbidden(game, seat, object))
    return false;
  const frame = abilityFrame(game, seat, object);
  return (
    (action.condition === null || holds(game, action.condition, frame)) &&
    isAnnounceable(game, action.script, priceToActivate(game, action, frame), frame)
  );
}

/** CR 602.2. Mana abilities and special actions do not use the stack (CR 605.3b, 116.1). */
export function activate(game: Game, seat: Seat, { object, action }: Move): void {
  const { ability, script } = action;
  const frame = abilityFrame(game, seat, object);
  const usesStack = action.kind === ActionKind.Activate;
  if (usesStack) pushAbility(game, "activated", script.effects, null, frame);
  if (ability?.kind === "activated") noteActivation(game, object, ability);
  pay(game, announceChoices(game, script, priceToActivate(game, action, frame), frame), frame);
  if (usesStack) {
    const isLoyalty = ability?.kind === "activated" && ability.cost.loyalty !== undefined;
    announce(game, "activate", object, frame.entry, seat, Number(isLoyalty));
    if (ability?.kind === "activated" && ability.keyword === "cycling")
      announce(game, "cycle", successorOf(object), NONE, seat, frame.x);
    announceTargets(game, script, frame);
    if (game.heard.crime) announceCrime(game, frame);
  } else if (action.kind === ActionKind.Mana) makeMana(game, action.price, script.effects, frame);
  else runEffects(game, script.effects, frame);
}
