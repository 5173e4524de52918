import { pickOne, question } from "../choice/ask.ts";
import { Type } from "../profile/bits.ts";
import { Trait } from "../profile/traits.ts";
import { Arrival, type GameEvent, type Placement } from "../state/event.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { NONE, type Seat, successorOf } from "../state/ids.ts";
import { Step, Zone } from "../state/layout.ts";
import { cardOf, controllerOf, profileOf } from "../state/objects.ts";
import { canEnchant, chooseHost } from "./attachments.ts";
import { defendersAgainst } from "./combat/attack.ts";
import { putCounters } from "./counters.ts";
import { timeOfDay } from "./day-night.ts";
import { announceUnlocked, asRoom, roomCardOf } from "./rooms.ts";
import { openSaga } from "./sagas.ts";
import { backOf } from "./transform.ts";

/** What a move onto the battlefield needs beyond other moves. */

/** Says whether it can enter at all (CR 303.4g, 400.4a). */
export function prepareEntry(game: Game, event: GameEvent): boolean {
  const { subject, placement } = event;
  if (placement.faceDown) return true;
  if (placement.transformed && backOf(game, subject) === null) return false;
  const front = placement.face ?? cardOf(game, subject);
  const room = placement.door === undefined && roomCardOf(game, subject);
  if (room) event.placement = asRoom(game, room, placement);
  // CR 702.145b.
  const isTransformed =
    placement.transformed ||
    (front.traits & Trait.Daybound && front === cardOf(game, subject) && timeOfDay(game) === "night");
  const face = (isTransformed && backOf(game, subject)) || front;
  if (face !== front) event.placement = { ...placement, face, transformed: false };
  if (face.types & (Type.Instant | Type.Sorcery)) return false;
  if (face.enchant === null) return true;
  const host = placement.attachedTo;
  // CR 303.4i. An Aura spell's host was checked as its target.
  if (host !== undefined)
    return event.from === Zone.Stack || (host !== NONE && canEnchant(game, subject, face, event.player, host));
  event.placement = { ...event.placement, attachedTo: chooseHost(game, subject, face, event.player) };
  return event.placement.attachedTo !== NONE;
}

/** Counters of one kind are put on together, however many effects asked for them. */
function byKind(counters: NonNullable<Placement["counters"]>): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [kind, amount] of counters) totals.set(kind, (totals.get(kind) ?? 0) + amount);
  return totals;
}

/** CR 306.5b, 122.6. */
export function addEntryCounters(game: Game, { subject, placement }: GameEvent): void {
  const id = successorOf(subject);
  if (!placement.counters && !placement.door && !profileOf(game, id).entersWithCounters) return;
  const { loyalty, defense } = profileOf(game, id).definition;
  const by = controllerOf(game, id);
  if (defense !== undefined) putCounters(game, id, "defense", defense, by, true);
  if (loyalty !== undefined) putCounters(game, id, "loyalty", loyalty, by, true);
  if (placement.counters)
    for (const [kind, amount] of byKind(placement.counters)) putCounters(game, id, kind, amount, by, true);
  if (profileOf(game, id).finalChapter > 0) openSaga(game, id);
  if (placement.door) announceUnlocked(game, id, placement.door);
}

/** How an instruction's permanents enter. Only the attacking player's can be attacking, and only in combat (CR 506.3b, 508.4). */
export function entryPlacement(
  game: Game,
  controller: Seat,
  { tapped, attacking, transformed }: { tapped?: true; attacking?: true; transformed?: true },
  frame: Frame,
): Arrival {
  const attacks =
    attacking && controller === game.active && game.step >= Step.DeclareAttackers && game.step <= Step.EndCombat;
  const arrival = new Arrival(controller);
  arrival.tapped = tapped;
  arrival.transformed = transformed;
  if (attacks)
    arrival.attacks = pickOne(game, question(controller, "defender", frame), defendersAgainst(game, controller));
  return arrival;
}
