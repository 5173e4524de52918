import type { Game } from "../state/game.ts";
import { type Id, NONE, slotOf } from "../state/ids.ts";
import { Field, Stage, Status, Zone } from "../state/layout.ts";
import { cardOf, controllerOf, hasStatus, ownerOf, read, zoneOf } from "../state/objects.ts";
import { resetComputed, updateWatching } from "../state/rows.ts";
import { allIn, countIn, objectsIn } from "../state/zones.ts";
import { applyLayers } from "./layers/walk.ts";
import { legalMoves } from "./move-list.ts";
import { performStateBasedActions } from "./state-based.ts";

const COMPUTED = [
  Field.Profile,
  Field.Controller,
  Field.Types,
  Field.Colors,
  Field.Keywords,
  Field.Rules,
  Field.Power,
  Field.Toughness,
];

const ZONES_IN_PLAY = [
  Zone.Library,
  Zone.Hand,
  Zone.Battlefield,
  Zone.Graveyard,
  Zone.Exile,
  Zone.Stack,
  Zone.Command,
  Zone.PhasedOut,
];

/** Every physical card, as text that no play should ever change. */
export function census(game: Game): string {
  const cards = ZONES_IN_PLAY.flatMap((zone) => allIn(game, zone)).filter((id) => !hasStatus(game, id, Status.Token));
  return cards
    .map((id) => `${read(game, id, Field.Serial)} ${ownerOf(game, id)} ${cardOf(game, id).name}`)
    .sort()
    .join();
}

/** What is wrong with a game at a clean point, or null. Everything kept to save work is worked out afresh and compared. */
export function brokenInvariant(game: Game): string | null {
  return brokenList(game) ?? staleCache(game);
}

function brokenList(game: Game): string | null {
  for (let seat = 0; seat < game.seats; seat++) {
    for (const zone of ZONES_IN_PLAY) {
      const ids = objectsIn(game, seat, zone, game.slots);
      if (ids.length !== countIn(game, seat, zone)) return `seat ${seat}'s zone ${zone} has the wrong count`;
      if (ids.some((id) => zoneOf(game, id) !== zone || read(game, id, Field.Id) !== id))
        return `seat ${seat}'s zone ${zone} lists a stray`;
      if (zone === Zone.Battlefield && ids.some((id) => controllerOf(game, id) !== seat))
        return "a permanent is listed under the wrong controller";
    }
  }
  const onStack = allIn(game, Zone.Stack);
  return onStack.length === game.stack.length && game.stack.every(({ id }) => onStack.includes(id))
    ? null
    : "the stack and its rows disagree";
}

function staleCache(game: Game): string | null {
  const fresh = game.copy();
  const objects: Id[] = ZONES_IN_PLAY.flatMap((zone) =>
    zone === Zone.PhasedOut || zone === Zone.Library ? [] : allIn(game, zone),
  );
  for (const id of objects) {
    resetComputed(fresh, id);
    updateWatching(fresh, id);
  }
  applyLayers(fresh);
  const stale =
    objects.find((id) => COMPUTED.some((field) => read(game, id, field) !== read(fresh, id, field))) ?? NONE;
  if (stale !== NONE) return `the characteristics of ${cardOf(game, stale).name} (slot ${slotOf(stale)}) are stale`;
  if (fresh.watching.length !== game.watching.length || fresh.rules.length !== game.rules.length)
    return "the abilities in force are stale";
  if (game.stage !== Stage.Priority) return null;

  const movesOf = (state: Game) =>
    legalMoves(state, state.priority)
      .map(({ object, action }) => `${object}.${action.index}`)
      .join();
  if (movesOf(game) !== movesOf(fresh)) return "the cached moves are stale";
  return performStateBasedActions(fresh) ? "a state-based action was missed" : null;
}
