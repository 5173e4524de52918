import { runEffects } from "../../effects/run.ts";
import { Arrival, type Placement } from "../../state/event.ts";
import type { Frame } from "../../state/frame.ts";
import type { Game } from "../../state/game.ts";
import { type Id, NO_IDS, NONE } from "../../state/ids.ts";
import { Aspect, Status, Zone } from "../../state/layout.ts";
import { lastNotesOn, note, notesOn } from "../../state/notes.ts";
import { cardOf, defenderOf, exists, faceOf, hasStatus, lastKnown } from "../../state/objects.ts";
import type { StackEntry } from "../../state/records.ts";
import { changed } from "../changed.ts";
import { moveTo } from "../zone-change.ts";

/** CR 608.3: what the way it was cast does to a permanent spell as it resolves. */
export function enterAsPermanent(game: Game, { id, effects }: StackEntry, spell: Frame): void {
  // An Aura's one instruction only holds its target.
  const own = faceOf(game, id).enchant === null ? 0 : 1;
  const permanent = moveTo(game, id, Zone.Battlefield, "move", placementOf(game, id, spell));
  if (permanent === NONE || effects.length <= own) return;
  const frame = spell.copy();
  frame.source = permanent;
  runEffects(game, effects, frame);
}

function placementOf(game: Game, id: Id, spell: Frame): Placement {
  const face = faceOf(game, id);
  const attachedTo = face.enchant === null ? undefined : spell.targets[0]?.[0];
  const placement = new Arrival(spell.controller, face);
  placement.faceDown = hasStatus(game, id, Status.FaceDown);
  placement.spell = spell;
  placement.attachedTo = attachedTo;
  if (spell.paid.length === 0) return placement;
  if (spell.paid.includes("sneak")) return { ...placement, ...inPlaceOfAttacker(game, spell) };
  if (!spell.paid.includes("bestow")) return placement;
  // On the battlefield it is its own face again, which bestow's static ability makes an Aura while it is attached.
  if (attachedTo === undefined) spell.paid = spell.paid.filter((name) => name !== "bestow");
  return { ...placement, face: cardOf(game, id) };
}

/** CR 400.7d. */
export function noteHowCast(game: Game, permanent: Id, spell: Id): void {
  const { manaSpent, manaSources, convokers, lifeForMana, castFrom } = lastNotesOn(game, spell);
  if (manaSpent) note(game, permanent, { manaSpent, manaSources, convokers });
  if (lifeForMana) note(game, permanent, { lifeForMana });
  if (castFrom) note(game, permanent, { castFrom });
}

export const isBestowed = (game: Game, id: Id): boolean => notesOn(game, id).paid?.includes("bestow") === true;

/** CR 702.103f. */
export function endBestowal(game: Game, id: Id): void {
  note(game, id, { paid: notesOn(game, id).paid?.filter((name) => name !== "bestow") });
  changed(game, Aspect.Effects);
}

/** CR 702.49c, 702.190b: tapped, and attacking whatever the creature that the cost returned was attacking. */
export function inPlaceOfAttacker(game: Game, frame: Frame): Placement {
  const [returned] = frame.resultOf("move")?.ids ?? NO_IDS;
  const defender = returned === undefined ? NONE : defenderOf(game, lastKnown(game, returned));
  return { controller: frame.controller, tapped: true, attacks: exists(game, defender) ? defender : undefined };
}
