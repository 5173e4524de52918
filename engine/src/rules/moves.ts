import type { Answer, Move, PriorityDecision } from "../choice/decision.ts";
import { type Action, ActionKind } from "../profile/action.ts";
import { Keyword } from "../profile/bits.ts";
import { rulesOn } from "../query/rules-in-force.ts";
import { includes, select } from "../query/select.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE, type Seat, slotOf } from "../state/ids.ts";
import { Field, SeatField, Status, Step, Zone } from "../state/layout.ts";
import {
  cardOf,
  controllerOf,
  exists,
  hasKeyword,
  hasStatus,
  isPermanent,
  profileOf,
  read,
  zoneOf,
} from "../state/objects.ts";
import { addToSeat, readSeat } from "../state/seats.ts";
import { firstIn, nextAfter } from "../state/zones.ts";
import { activate, canActivate } from "./casting/activate.ts";
import { canCast, cast } from "./casting/cast.ts";
import { availableMana } from "./mana/afford.ts";
import { manifestActions } from "./manifest.ts";
import { announce } from "./triggers.ts";
import { moveTo } from "./zone-change.ts";

const NO_MOVES: readonly Move[] = [];

/** CR 307.1. */
export const hasSorceryTiming = (game: Game, seat: Seat): boolean =>
  seat === game.active && (game.step === Step.Main1 || game.step === Step.Main2) && game.stack.length === 0;

/** The one move generator: what a player could do with priority now, besides passing. */
export function legalMoves(game: Game, seat: Seat): readonly Move[] {
  const sorceryTiming = hasSorceryTiming(game, seat);
  return game.moveCache.get(seat, sorceryTiming, game.version) ?? new MoveList(game, seat, sorceryTiming).generate();
}

class MoveList {
  private readonly game: Game;
  private readonly seat: Seat;
  private readonly sorceryTiming: boolean;
  private moves: Move[] | null = null;
  /** A condition may ask about the step, which changes no version. */
  private cacheable = true;

  constructor(game: Game, seat: Seat, sorceryTiming: boolean) {
    this.game = game;
    this.seat = seat;
    this.sorceryTiming = sorceryTiming;
  }

  generate(): readonly Move[] {
    const { game } = this;
    for (let zone = Zone.Hand; zone <= Zone.Exile; zone++) if (game.table.actionZones & (1 << zone)) this.addFrom(zone);
    if (game.rules.length > 0) this.addPermitted();
    const moves = this.moves ?? NO_MOVES;
    if (this.cacheable) game.moveCache.set(this.seat, this.sorceryTiming, game.version, moves);
    return moves;
  }

  private addFrom(zone: Zone): void {
    const { game } = this;
    for (let id = firstIn(game, this.seat, zone); id !== NONE; id = nextAfter(game, id)) {
      const profile = profileOf(game, id);
      if ((this.sorceryTiming ? profile.actionZones : profile.instantZones) & (1 << zone)) {
        for (const action of profile.actions)
          if (action.zone === zone && action.listed && !isForFaceDown(action)) this.consider(id, action, null);
      }
      if (zone === Zone.Battlefield && hasStatus(game, id, Status.FaceDown)) {
        for (const action of cardOf(game, id).actions) if (isForFaceDown(action)) this.consider(id, action, null);
        for (const action of manifestActions(game, id)) this.consider(id, action, null);
      }
    }
  }

  /** Cards that an effect lets the player play from elsewhere, or for nothing. */
  private addPermitted(): void {
    const { game, seat } = this;
    for (const { modification: permission, affects, locked, frame } of game.rules) {
      if (permission.kind !== "mayPlay" || !includes(game, permission.who ?? "you", seat, frame)) continue;
      for (const id of locked ?? select(game, affects, frame)) {
        if (!exists(game, id) || zoneOf(game, id) === Zone.Battlefield || zoneOf(game, id) === Zone.Stack) continue;
        // CR 702.170d.
        if (permission.as === "plot" && (!this.sorceryTiming || read(game, id, Field.ArrivedOnTurn) === game.turn))
          continue;
        for (const action of cardOf(game, id).actions) {
          if (
            !isPermitted(game, id, action, permission) ||
            this.moves?.some((move) => isAnswer(move, id, action.index, permission.free === true))
          )
            continue;
          this.consider(id, action, permission);
        }
      }
    }
  }

  private consider(object: Id, action: Action, permission: Move["permission"]): void {
    const { game, seat } = this;
    if (action.sorcerySpeed && !this.sorceryTiming) return;
    if (action.condition !== null) this.cacheable = false;
    if (
      action.price.mana.pips.length > 0 &&
      !permission?.free &&
      action.price.mana.pips.length > availableMana(game, seat)
    )
      return;
    const move = { object, action, permission };
    if (!isLegal(game, seat, move)) return;
    if (this.moves === null) this.moves = [move];
    else this.moves.push(move);
  }
}

const isForFaceDown = ({ kind, ability }: Action) =>
  kind === ActionKind.Special && ability?.kind === "specialAction" && ability.whileFaceDown === true;

const isAnswer = (move: Move, object: Id, index: number, free: boolean) =>
  move.object === object && move.action.index === index && (move.permission?.free === true) === free;

/** Casting for nothing is an alternative cost, so it rules out any other (CR 118.9a). */
export function isPermitted(
  game: Game,
  id: Id,
  action: Action,
  { spellsOnly, free, as }: NonNullable<Move["permission"]>,
): boolean {
  if (action.kind === ActionKind.PlayLand) return !spellsOnly;
  if (
    action.kind !== ActionKind.Cast ||
    action.zone !== Zone.Hand ||
    (as === "adventure" && action.face !== cardOf(game, id))
  )
    return false;
  return free ? action.ability === null : action.listed;
}

/** CR 305.2. */
export function landDropsLeft(game: Game, seat: Seat): number {
  let allowed = 1;
  for (const { modification } of rulesOn(game, seat, "extraLands")) allowed += modification.amount;
  return allowed - readSeat(game, seat, SeatField.LandsPlayed);
}

/** CR 702.61a. Nothing but triggers can go above such a spell. */
const isSplitSecond = (game: Game) =>
  game.table.hasSplitSecond && game.stack.some(({ id }) => hasKeyword(game, id, Keyword.SplitSecond));

function isLegal(game: Game, seat: Seat, move: Move): boolean {
  switch (move.action.kind) {
    case ActionKind.PlayLand:
      return landDropsLeft(game, seat) > 0;
    case ActionKind.Cast:
      return !isSplitSecond(game) && canCast(game, seat, move);
    case ActionKind.Activate:
      return !isSplitSecond(game) && canActivate(game, seat, move);
    case ActionKind.Mana:
    case ActionKind.Special:
      return canActivate(game, seat, move);
  }
}

/** A permanent's mana abilities that could be activated by hand now. */
export function manaMoves(game: Game, seat: Seat, object: Id): Move[] {
  if (object < 0 || slotOf(object) >= game.slots || !isPermanent(game, object) || controllerOf(game, object) !== seat)
    return [];
  const moves = profileOf(game, object).actions.map((action) => ({ object, action, permission: null }));
  return moves.filter(
    (move) => move.action.kind === ActionKind.Mana && !move.action.listed && isLegal(game, seat, move),
  );
}

/** The move that an answer names, or null if it is not legal. */
export function findMove(game: Game, { seat, moves }: PriorityDecision, answer: Answer): Move | null {
  const object = answer[0] ?? NONE;
  const index = answer[1] ?? NONE;
  for (const move of moves) if (isAnswer(move, object, index, answer[2] === 1)) return move;
  return manaMoves(game, seat, object).find((move) => move.action.index === index) ?? null;
}

export function makeMove(game: Game, seat: Seat, move: Move): void {
  if (move.action.kind === ActionKind.Cast) cast(game, seat, move);
  else if (move.action.kind !== ActionKind.PlayLand) activate(game, seat, move);
  else {
    addToSeat(game, seat, SeatField.LandsPlayed, 1);
    const land = moveTo(game, move.object, Zone.Battlefield, "move", { controller: seat, face: move.action.face });
    announce(game, "play", land, NONE, seat);
  }
}
