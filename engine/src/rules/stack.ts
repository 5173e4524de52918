import { type Condition, type Effect, mentions } from "../card/index.ts";
import { runEffects } from "../effects/run.ts";
import { Rule, Type } from "../profile/bits.ts";
import { scriptOf } from "../profile/script.ts";
import { followedBy } from "../profile/spell-text.ts";
import { Trait } from "../profile/traits.ts";
import { holds } from "../query/condition.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { notesOn, noteUse } from "../state/notes.ts";
import { cardOf, controllerOf, faceOf, hasRule, hasStatus, hasType, isIn, lastKnown } from "../state/objects.ts";
import type { StackEntry } from "../state/records.ts";
import { createObject, retire } from "../state/rows.ts";
import { unlink } from "../state/zones.ts";
import { keepLegalTargets } from "./casting/legal-targets.ts";
import { enterAsPermanent } from "./casting/permanent-spells.ts";
import { changed } from "./changed.ts";
import { earnDesignations } from "./designations.ts";
import { addLasting } from "./durations.ts";
import { dropEntry } from "./place.ts";
import { announce } from "./triggers.ts";
import { moveAll, moveTo } from "./zone-change.ts";

export function entryOf({ stack }: Game, id: Id): StackEntry | undefined {
  for (let at = stack.length - 1; at >= 0; at--) if (stack[at]?.id === id) return stack[at];
  return undefined;
}

/** Puts an ability on the stack, as an object of its own (CR 113.1c), and sets `frame.entry`. */
export function pushAbility(
  game: Game,
  kind: "activated" | "triggered",
  effects: readonly Effect[],
  condition: Condition | null,
  frame: Frame,
): void {
  const status = Status.Token | (kind === "activated" ? Status.ActivatedAbility : Status.TriggeredAbility);
  frame.entry = createObject(game, game.table.blank, frame.controller, Zone.Stack, status);
  game.stack.push({ id: frame.entry, kind, effects, condition, frame, exileAfter: false });
  changed(game, Aspect.OtherZones);
}

export const isExiledFromStack = (game: Game, id: Id, to: Zone): boolean =>
  entryOf(game, id)?.exileAfter === true || (to === Zone.Graveyard && notesOn(game, id).exiledInstead === true);

/** Gives a spell more instructions, after its own. */
export function addToSpell(game: Game, id: Id, effects: readonly Effect[]): void {
  const entry = entryOf(game, id);
  if (entry) game.stack[game.stack.indexOf(entry)] = { ...entry, effects: followedBy(entry.effects, effects) };
}

/** Takes a spell or ability off the stack. A spell's card goes `to`. */
export function removeFromStack(game: Game, id: Id, to: Zone = Zone.Graveyard): void {
  if (!hasStatus(game, id, Status.Ability)) {
    moveTo(game, id, to);
    return;
  }
  dropEntry(game, id);
  if (game.table.traits & Trait.WaitsForTriggers) game.unsettled = true;
  unlink(game, id);
  retire(game, id);
  changed(game, Aspect.OtherZones);
}

/** CR 701.6a. Returns those that were countered. */
export function counterAll(game: Game, ids: readonly Id[], to: Zone): readonly Id[] {
  const countered = ids.filter((id) => !hasRule(game, id, Rule.CantBeCountered));
  for (const id of countered) announce(game, "counter", id, NONE, controllerOf(game, id));
  const spells = countered.filter((id) => !hasStatus(game, id, Status.Ability));
  for (const id of countered) if (!spells.includes(id)) removeFromStack(game, id);
  moveAll(game, spells, to);
  return countered;
}

/** CR 608.2, 608.3. The entry stays on the stack until its last step. */
export function resolve(game: Game, entry: StackEntry): void {
  const { id, effects, condition } = entry;
  const frame = entry.frame.copy();
  frame.controller = frame.actor = controllerOf(game, id);
  const hasTargets = frame.targets.length === 0 || keepLegalTargets(game, scriptOf(effects), frame);
  // CR 608.3b: a bestowed Aura goes on as a creature.
  if ((condition !== null && !holds(game, condition, frame)) || !(hasTargets || frame.paid.includes("bestow"))) {
    removeFromStack(game, id);
    return;
  }
  game.recorder?.resolves(entry, frame);
  if (game.table.countsResolutions && mentions(effects, "resolutions"))
    noteUse(game, lastKnown(game, frame.source), "resolution");
  announce(game, "resolve", id, NONE, frame.controller);
  if (faceOf(game, id).traits & Trait.Ascend && !hasType(game, id, Type.Permanent))
    earnDesignations(game, frame.controller, Trait.Ascend);
  if (hasType(game, id, Type.Permanent)) enterAsPermanent(game, entry, frame);
  else runEffects(game, effects, frame);
  if (!isIn(game, id, Zone.Stack)) return;
  // CR 720.3d.
  if (hasStatus(game, id, Status.Ability) || faceOf(game, id) === cardOf(game, id)) removeFromStack(game, id);
  else if (faceOf(game, id).subtypes.includes("Omen")) moveTo(game, id, Zone.Library, "move", { position: "shuffled" });
  else if (cardOf(game, id).card?.layout === "adventure") goOnAdventure(game, id, frame);
  else removeFromStack(game, id);
}

const ON_AN_ADVENTURE = {
  kind: "modify",
  what: "self",
  modifications: [{ kind: "mayPlay", as: "adventure" }],
} satisfies Effect;

/** CR 715.3d. */
function goOnAdventure(game: Game, id: Id, frame: Frame): void {
  const card = moveTo(game, id, Zone.Exile);
  if (card !== NONE) addLasting(game, ON_AN_ADVENTURE, [card], frame);
}
