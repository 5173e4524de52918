import { pickOne, question } from "../choice/ask.ts";
import { Keyword, Rule, Type } from "../profile/bits.ts";
import type { GameEvent } from "../state/event.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Field, SeatField, Status, Zone } from "../state/layout.ts";
import {
  clearStatus,
  controllerOf,
  damageOn,
  hasKeyword,
  hasRule,
  hasStatus,
  hasType,
  hostOf,
  isPermanent,
  loyaltyOf,
  profileOf,
  read,
  toughnessOf,
  typesOf,
} from "../state/objects.ts";
import { hasLost, lifeOf, readSeat, writeSeat } from "../state/seats.ts";
import { allIn, firstIn, nextAfter, objectsIn } from "../state/zones.ts";
import { attach, canAttach, isAura } from "./attachments.ts";
import { endBestowal, isBestowed } from "./casting/permanent-spells.ts";
import { countersOn, removeCounters } from "./counters.ts";
import { proposeDestruction } from "./destroy.ts";
import { KEPT_UP, keepUp } from "./keeping-up.ts";
import { canLose, eliminate, isOver } from "./outcome.ts";
import { isFinishedSaga } from "./sagas.ts";
import { commitMoves, proposeMove } from "./zone-change.ts";

/** What one check finds, all against the same state (CR 704.3). */
class Findings {
  readonly losers: Seat[] = [];
  readonly buried: Id[] = [];
  readonly destroyed: Id[] = [];
  readonly sacrificed: Id[] = [];
  readonly unattached: Id[] = [];
  readonly mixedCounters: Id[] = [];

  isEmpty(): boolean {
    return (
      this.losers.length +
        this.buried.length +
        this.destroyed.length +
        this.sacrificed.length +
        this.unattached.length +
        this.mixedCounters.length ===
      0
    );
  }
}

let spare: Findings | null = null;

/** Repeats until none applies, and says whether any did. */
export function performStateBasedActions(game: Game): boolean {
  let performed = false;
  while (game.unsettled && !isOver(game)) {
    game.unsettled = false;
    if (game.table.traits & KEPT_UP && keepUp(game)) performed = true;
    // Most checks find nothing, so an empty one is kept. A chooser may start another while this one is in use.
    const found = spare ?? new Findings();
    spare = null;
    for (let seat = 0; seat < game.seats; seat++) check(game, seat, found);
    if (found.isEmpty()) {
      spare = found;
      break;
    }
    perform(game, found);
    performed = true;
  }
  return performed;
}

function check(game: Game, seat: Seat, found: Findings): void {
  if (hasLost(game, seat)) return;
  if (mustLose(game, seat) && canLose(game, seat)) found.losers.push(seat);
  writeSeat(game, seat, SeatField.DrewFromEmptyLibrary, 0);
  let legends = 0;
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    const types = typesOf(game, id);
    if (types & Type.Legendary) legends++;
    if (types & Type.Creature) checkCreature(game, id, found);
    if (types & RARER_TYPES || hostOf(game, id) !== NONE) checkRarer(game, id, found);
    // CR 704.5q.
    if (read(game, id, Field.PlusOneCounters) > 0 && countersOn(game, id, "-1/-1") > 0) found.mixedCounters.push(id);
  }
  if (legends > 1) applyLegendRule(game, seat, found);
}

const RARER_TYPES = Type.Planeswalker | Type.Enchantment | Type.World | Type.Battle;

function checkRarer(game: Game, id: Id, found: Findings): void {
  const types = typesOf(game, id);
  // CR 704.5i.
  if (types & Type.Planeswalker && loyaltyOf(game, id) === 0) found.buried.push(id);
  if (types & Type.Enchantment || hostOf(game, id) !== NONE) checkAttachment(game, id, found);
  if (types & Type.World) checkWorld(game, id, found);
  // CR 704.5v.
  if (types & Type.Battle && countersOn(game, id, "defense") === 0 && !hasTriggerWaiting(game, id))
    found.buried.push(id);
  if (types & Type.Enchantment && isFinishedSaga(game, id)) found.sacrificed.push(id);
}

/** CR 704.5a-c. */
function mustLose(game: Game, seat: Seat): boolean {
  return (
    (lifeOf(game, seat) <= 0 && !hasRule(game, seat, Rule.SurvivesWithoutLife)) ||
    readSeat(game, seat, SeatField.DrewFromEmptyLibrary) !== 0 ||
    countersOn(game, seat, "poison") >= 10
  );
}

/** CR 704.5f-h. */
function checkCreature(game: Game, id: Id, found: Findings): void {
  const toughness = toughnessOf(game, id);
  if (toughness <= 0) found.buried.push(id);
  else if (damageOn(game, id) >= toughness || hasStatus(game, id, Status.Deathtouched)) {
    clearStatus(game, id, Status.Deathtouched);
    if (!hasKeyword(game, id, Keyword.Indestructible)) found.destroyed.push(id);
  }
}

/** CR 704.5m, 704.5n, 704.5p. */
function checkAttachment(game: Game, id: Id, found: Findings): void {
  const host = hostOf(game, id);
  if (host !== NONE && canAttach(game, id, host) && !hasNewerRole(game, id)) return;
  if (isAura(game, id) && !isBestowed(game, id)) found.buried.push(id);
  else if (host !== NONE || isBestowed(game, id)) found.unattached.push(id);
}

const hasTriggerWaiting = (game: Game, id: Id) =>
  [...game.stack, ...game.pendingTriggers].some(({ frame }) => frame.source === id && frame.event !== null);

/** CR 704.5y. */
function hasNewerRole(game: Game, id: Id): boolean {
  const isRole = (aura: Id) => profileOf(game, aura).subtypes.includes("Role");
  const replacesIt = (other: Id) =>
    isRole(other) &&
    hostOf(game, other) === hostOf(game, id) &&
    read(game, other, Field.Timestamp) > read(game, id, Field.Timestamp);
  return isRole(id) && objectsIn(game, controllerOf(game, id), Zone.Battlefield).some(replacesIt);
}

/** CR 704.5k. */
function checkWorld(game: Game, id: Id, found: Findings): void {
  const isNewerWorld = (other: Id) =>
    hasType(game, other, Type.World) && read(game, other, Field.Timestamp) > read(game, id, Field.Timestamp);
  if (allIn(game, Zone.Battlefield).some(isNewerWorld)) found.buried.push(id);
}

/** CR 704.5j. */
function applyLegendRule(game: Game, seat: Seat, found: Findings): void {
  const byName = new Map<string, Id[]>();
  for (let id = firstIn(game, seat, Zone.Battlefield); id !== NONE; id = nextAfter(game, id)) {
    const { name } = profileOf(game, id);
    if (!hasType(game, id, Type.Legendary) || name === "") continue;
    const namesakes = byName.get(name);
    if (namesakes) namesakes.push(id);
    else byName.set(name, [id]);
  }
  for (const namesakes of byName.values()) {
    if (namesakes.length < 2) continue;
    const kept = pickOne(game, question(seat, "keepLegend"), namesakes);
    found.buried.push(...namesakes.filter((id) => id !== kept));
  }
}

function perform(game: Game, { losers, buried, sacrificed, destroyed, unattached, mixedCounters }: Findings): void {
  const moves: GameEvent[] = [];
  for (const id of buried.length > 1 ? new Set(buried) : buried) moves.push(proposeMove(game, id, Zone.Graveyard));
  for (const id of sacrificed) if (!buried.includes(id)) moves.push(proposeMove(game, id, Zone.Graveyard, "sacrifice"));
  for (const id of destroyed) {
    const move = buried.includes(id) || sacrificed.includes(id) ? null : proposeDestruction(game, id, true);
    if (move !== null) moves.push(move);
  }
  commitMoves(game, moves);
  for (const id of unattached) {
    if (!isPermanent(game, id)) continue;
    attach(game, id, NONE);
    if (isBestowed(game, id)) endBestowal(game, id);
  }
  for (const id of mixedCounters) {
    if (isPermanent(game, id))
      removeCounters(game, id, "-1/-1", removeCounters(game, id, "+1/+1", countersOn(game, id, "-1/-1")));
  }
  if (losers.length > 0) eliminate(game, losers);
}
