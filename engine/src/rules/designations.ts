import { type Designation, PERMANENT_DESIGNATIONS, PLAYER_DESIGNATIONS } from "../card/designation.ts";
import type { Effect } from "../card/effect.ts";
import type { Of } from "../card/node.ts";
import { gains, itIs } from "../keywords/parts.ts";
import { Type } from "../profile/bits.ts";
import { Trait } from "../profile/traits.ts";
import { hasSubtype } from "../query/characteristics.ts";
import { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Aspect, Status, Zone } from "../state/layout.ts";
import { levelOf, note, notesOn } from "../state/notes.ts";
import { controllerOf, hasType, isPlayer, profileOf } from "../state/objects.ts";
import { createObject, updateWatching } from "../state/rows.ts";
import { opponentsOf } from "../state/seats.ts";
import { objectsIn } from "../state/zones.ts";
import { changed } from "./changed.ts";
import { cease } from "./created.ts";
import { setTimeOfDay } from "./day-night.ts";
import { addLasting } from "./durations.ts";
import { INHERENT } from "./inherent.ts";
import { frameOf } from "./listeners.ts";
import { prepareSpellOf } from "./prepare.ts";
import { emit } from "./triggers.ts";

/** Sets a designation's level, with the abilities that come with it, and no event. */
export function setLevel(game: Game, id: Id, as: Designation, level: number): void {
  const { [as]: before = 0, ...others } = notesOn(game, id).designations ?? {};
  if (before === level) return;
  note(game, id, { designations: level > 0 ? { ...others, [as]: level } : others });
  const inherent = INHERENT[as];
  if (inherent && before === 0)
    updateWatching(game, createObject(game, game.table.face(inherent), id, Zone.Command, Status.Token));
  if (inherent && level === 0)
    for (const holder of objectsIn(game, id, Zone.Command))
      if (profileOf(game, holder).name === inherent.name) cease(game, holder);
  game.unsettled = true;
  changed(game, Aspect.Effects);
}

export function announceDesignation(game: Game, id: Id, as: Designation, level: number): void {
  if (!game.heard.designate) return;
  const event = new GameEvent("designate", id, NONE, controllerOf(game, id), level);
  event.detail = as;
  emit(game, [event]);
}

/** CR 701.60c. */
const WHILE_SUSPECTED: Of<Effect, "modify"> = {
  kind: "modify",
  what: "self",
  modifications: [gains("menace"), { kind: "rule", rule: "cantBlock" }],
  duration: { kind: "while", condition: itIs("suspected") },
};

export const designationsFor = (game: Game, id: Id): readonly Designation[] =>
  isPlayer(game, id) ? PLAYER_DESIGNATIONS : PERMANENT_DESIGNATIONS;

/** Gives a player or a permanent a designation, or with level 0 takes it away. Says whether that happened. */
export function designate(game: Game, id: Id, as: Designation, level = 1): boolean {
  if (!designationsFor(game, id).includes(as)) return false;
  // CR 726.5: the initiative can be taken by the player who has it.
  if (levelOf(game, id, as) === level && as !== "initiative") return false;
  if (as === "day" || as === "night") {
    setTimeOfDay(game, as);
    return true;
  }
  if (as === "prepared" && level > 0 && !prepareSpellOf(game, id)) return false;
  // CR 725.3, 726.3.
  if (as === "monarch" || as === "initiative") for (const other of opponentsOf(game, id)) setLevel(game, other, as, 0);
  setLevel(game, id, as, level);
  if (as === "suspected" && level > 0) addLasting(game, WHILE_SUSPECTED, [id], frameOf(game, id));
  if (level > 0) announceDesignation(game, id, as, level);
  return true;
}

/** Sets a designation on those of a player's permanents that pass the test, and takes it from the others. */
export function markOnly(game: Game, seat: Seat, as: Designation, test: (id: Id) => boolean): void {
  for (const id of objectsIn(game, seat, Zone.Battlefield)) setLevel(game, id, as, Number(test(id)));
}

const isHistoric = (game: Game, id: Id) =>
  hasType(game, id, Type.Artifact | Type.Legendary) || hasSubtype(game, id, "Saga");

/** What a player earns by controlling permanents with these traits, or resolving such a spell (CR 702.131, 702.179a). */
export function earnDesignations(game: Game, seat: Seat, spellTraits = 0): boolean {
  const permanents = objectsIn(game, seat, Zone.Battlefield);
  const traits = permanents.reduce((bits, id) => bits | profileOf(game, id).traits, spellTraits);
  const earn = (as: Designation, isEarned: boolean) =>
    isEarned && levelOf(game, seat, as) === 0 && designate(game, seat, as);
  return [
    earn("city's blessing", (traits & Trait.Ascend) !== 0 && permanents.length >= 10),
    earn(
      "enduring story",
      (traits & Trait.Storied) !== 0 && permanents.filter((id) => isHistoric(game, id)).length >= 3,
    ),
    earn("speed", (traits & Trait.StartYourEngines) !== 0),
  ].includes(true);
}
