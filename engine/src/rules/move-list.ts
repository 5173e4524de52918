import type { Move } from "../choice/decision.ts";
import type { Action } from "../profile/action.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat } from "../state/ids.ts";
import { Status, Zone } from "../state/layout.ts";
import { PERMITTED, Timing } from "../state/move-cache.ts";
import { cardOf, controllerOf, hasStatus, profileOf } from "../state/objects.ts";
import type { RuleInForce } from "../state/records.ts";
import { engineWork } from "../state/work.ts";
import { allIn, firstIn, nextAfter } from "../state/zones.ts";
import { isGivenFlash, isPermission, mayBeOfUse, permittedBy } from "./casting/permissions.ts";
import { mostManaFor } from "./mana/supplies.ts";
import { manifestActions } from "./manifest.ts";
import { hasSorceryTiming, isAnswer, isLegal } from "./moves.ts";

const NO_MOVES: readonly Move[] = [];

/** Actions bound to sorcery timing always need a look where an effect might give them flash. */
const timingToScan = (game: Game, timing: Timing) =>
  game.rules.length > 0 && game.table.casting.grantsFlash ? Timing.Sorcery : timing;

/** The one move generator: what a player could do with priority now, besides passing. */
export function legalMoves(game: Game, seat: Seat): readonly Move[] {
  const timing = hasSorceryTiming(game, seat) ? Timing.Sorcery : Timing.Instant;
  const { moveCache, table } = game;
  const zones = moveCache.zonesToScan(seat, timingToScan(game, timing));
  if ((zones & (table.actionZones | PERMITTED)) === 0 && !table.casting.sharesAbilities) return NO_MOVES;
  return moveCache.get(seat, timing, game.version) ?? new MoveList(game, seat, timing).generate();
}

class MoveList {
  private readonly game: Game;
  private readonly seat: Seat;
  private readonly timing: Timing;
  private readonly scanned: Timing;
  private mostMana: number = NONE;
  private moves: Move[] | null = null;
  /** A condition may ask about the step, which changes no version. */
  private cacheable = true;

  constructor(game: Game, seat: Seat, timing: Timing) {
    this.game = game;
    this.seat = seat;
    this.timing = timing;
    this.scanned = timingToScan(game, timing);
  }

  generate(): readonly Move[] {
    engineWork.moveGenerations++;
    const { game, scanned } = this;
    const expected = game.moveCache.zonesToScan(this.seat, scanned) & (game.table.actionZones | PERMITTED);
    let found = 0;
    for (let zone = Zone.Hand; zone <= Zone.Exile; zone++)
      if (expected & (1 << zone) && this.addFrom(zone)) found |= 1 << zone;
    if (expected & PERMITTED && this.addPermitted()) found |= PERMITTED;
    game.moveCache.setZonesToScan(this.seat, scanned, found);
    if (game.table.casting.sharesAbilities) this.addShared();
    const moves = this.moves ?? NO_MOVES;
    if (this.cacheable) game.moveCache.set(this.seat, this.timing, game.version, moves);
    return moves;
  }

  /** Says whether the zone holds anything with an action for this timing, legal now or not. */
  private addFrom(zone: Zone): boolean {
    const { game, scanned } = this;
    let hasActions = false;
    for (let id = firstIn(game, this.seat, zone); id !== NONE; id = nextAfter(game, id)) {
      const profile = profileOf(game, id);
      if ((scanned === Timing.Sorcery ? profile.actionZones : profile.instantZones) & (1 << zone)) {
        hasActions = true;
        for (const action of profile.listedActions) if (action.zone === zone) this.consider(id, action, null);
      }
      if (zone === Zone.Battlefield && hasStatus(game, id, Status.FaceDown)) {
        hasActions = true;
        this.addTurningUp(id);
      }
    }
    return hasActions;
  }

  private addTurningUp(id: Id): void {
    for (const action of cardOf(this.game, id).actions) if (action.isForFaceDown) this.consider(id, action, null);
    for (const action of manifestActions(this.game, id)) this.consider(id, action, null);
  }

  /** Cards that an effect lets the player play from elsewhere, or for nothing. Says whether there could be any. */
  private addPermitted(): boolean {
    let hasActions = false;
    for (const rule of this.game.rules) {
      if (!isPermission(rule) || !mayBeOfUse(this.game, this.seat, rule, this.scanned === Timing.Sorcery)) continue;
      hasActions = true;
      if (rule.modification.as === "plot" && this.timing === Timing.Instant) continue;
      const isFree = rule.modification.free === true;
      for (const { object, action, permission } of permittedBy(this.game, this.seat, rule)) {
        if (!this.moves?.some((move) => isAnswer(move, object, action.index, isFree)))
          this.consider(object, action, permission);
      }
    }
    return hasActions;
  }

  /** "Any player may activate this ability." */
  private addShared(): void {
    const { game, seat } = this;
    for (const id of allIn(game, Zone.Battlefield)) {
      if (controllerOf(game, id) === seat) continue;
      for (const action of profileOf(game, id).actions)
        if (action.ability?.kind === "activated" && action.ability.activator) this.consider(id, action, null);
    }
  }

  private isInTime(object: Id, action: Action): boolean {
    if (this.timing === Timing.Sorcery) return !action.isOnlyForFlash;
    return (
      !action.sorcerySpeed || (this.scanned === Timing.Sorcery && isGivenFlash(this.game, this.seat, object, action))
    );
  }

  /** Most actions are ruled out here, before any frame or price is made. */
  private lacksManaFor({ leastMana, leastPips }: Action): boolean {
    const { game } = this;
    const { bendsMana, changesCosts, grantsToSpells } = game.table.casting;
    if (bendsMana) return false;
    const mayCostLess = changesCosts && (grantsToSpells || game.rules.some(changesCost));
    if (this.mostMana === NONE) this.mostMana = mostManaFor(game, this.seat);
    return (mayCostLess ? leastPips : leastMana) > this.mostMana;
  }

  private consider(object: Id, action: Action, permission: Move["permission"]): void {
    const { game, seat } = this;
    if (!this.isInTime(object, action)) return;
    if (action.readsStep) this.cacheable = false;
    if (action.leastMana > 0 && !permission?.free && this.lacksManaFor(action)) return;
    const move = { object, action, permission };
    if (!isLegal(game, seat, move)) return;
    if (this.moves === null) this.moves = [move];
    else this.moves.push(move);
  }
}

const changesCost = ({ kind }: RuleInForce) => kind === "costChange" || kind === "abilityCostChange";
