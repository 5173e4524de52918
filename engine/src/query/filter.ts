import type { Filter } from "../card/index.ts";
import { colorBits, Type, typeBits } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { colorsOf, controllerOf, isIn, isPlayer, lastKnown, read, typesOf } from "../state/objects.ts";
import { firstIn, nextAfter, zoneNamed } from "../state/zones.ts";
import { type Axis, otherAxes } from "./axes.ts";

enum Side {
  Any,
  Yours,
  Theirs,
}

const STATUS_AXES = [
  ["attacking", Status.Attacking],
  ["blocking", Status.Blocking],
  ["blocked", Status.Blocked],
  ["tapped", Status.Tapped],
  ["token", Status.Token],
  ["faceDown", Status.FaceDown],
] as const;

const PUBLIC_AXES = new Set([
  "zone",
  "controller",
  "owner",
  "other",
  "among",
  "jointly",
  "except",
  "token",
  "faceDown",
  "counter",
]);

/**
 * The one predicate behind every filter. It reads the rows as they stand: all layers applied when a resolution asks,
 * and only the earlier ones when a static's own selector asks from inside the walk, since the walk writes in place.
 */
class ObjectClass {
  readonly zone: Zone;
  /** Whether it asks anything that a hidden card would not tell. */
  readonly readsCard: boolean;
  private readonly side: Side;
  private readonly anyTypes: number;
  private readonly anySupertypes: number;
  private readonly allTypes: number;
  private readonly noTypes: number;
  private readonly anyColors: number;
  private readonly noColors: number;
  private readonly statusMask: number = 0;
  private readonly status: number = 0;
  private readonly axes: readonly Axis[];

  constructor(filter: Filter) {
    this.zone = zoneNamed(filter.zone ?? "battlefield");
    this.side = filter.controller === "you" ? Side.Yours : filter.controller === "opponents" ? Side.Theirs : Side.Any;
    this.anyTypes = typeBits(filter.types);
    this.anySupertypes = typeBits(filter.supertypes);
    this.allTypes = typeBits(filter.allTypes);
    this.noTypes = typeBits(filter.notTypes) | typeBits(filter.notSupertypes);
    this.anyColors = colorBits(filter.colors);
    this.noColors = colorBits(filter.notColors);
    for (const [axis, status] of STATUS_AXES) {
      if (filter[axis] !== undefined) this.statusMask |= status;
      if (filter[axis]) this.status |= status;
    }
    // "Unblocked" is said only of attackers, and "spell" never of abilities.
    if (filter.blocked === false)
      [this.statusMask, this.status] = [this.statusMask | Status.Attacking, this.status | Status.Attacking];
    if (filter.zone === "stack" && !filter.ability && !filter.anyOf?.some(({ ability }) => ability))
      this.statusMask |= Status.Ability;
    this.axes = otherAxes(filter);
    this.readsCard = Object.keys(filter).some((axis) => !PUBLIC_AXES.has(axis));
  }

  fits(game: Game, row: Id, frame: Frame, id: Id): boolean {
    const types = typesOf(game, row);
    if (types & Type.Unknown && this.readsCard && this.isOnSide(game, row, frame)) game.recorder?.readHidden(id);
    if (this.anyTypes !== 0 && (types & this.anyTypes) === 0) return false;
    if (this.anySupertypes !== 0 && (types & this.anySupertypes) === 0) return false;
    if ((types & (this.allTypes | this.noTypes)) !== this.allTypes) return false;
    if ((read(game, row, Field.Status) & this.statusMask) !== this.status) return false;
    if (this.anyColors !== 0 && (colorsOf(game, row) & this.anyColors) === 0) return false;
    if ((colorsOf(game, row) & this.noColors) !== 0) return false;
    if (!this.isOnSide(game, row, frame)) return false;
    for (const axis of this.axes) if (!axis(game, row, frame, id)) return false;
    return true;
  }

  private isOnSide(game: Game, row: Id, frame: Frame): boolean {
    return this.side === Side.Any || (controllerOf(game, row) === frame.controller) === (this.side === Side.Yours);
  }

  /** Its members, up to `limit` of them, added to `found`. With `only`, those that this seat holds. */
  members(game: Game, frame: Frame, found: Id[] = [], limit = Number.POSITIVE_INFINITY, only: number = NONE): Id[] {
    const holder = only === NONE && this.side === Side.Yours && this.zone !== Zone.Stack ? frame.controller : only;
    for (let seat = 0; seat < game.seats; seat++) {
      if (holder !== NONE && seat !== holder) continue;
      for (let id = firstIn(game, seat, this.zone); id !== NONE; id = nextAfter(game, id)) {
        if (this.fits(game, id, frame, id) && found.push(id) >= limit) return found;
      }
    }
    return found;
  }
}

export const classOf: (filter: Filter) => ObjectClass = once((filter: Filter) => new ObjectClass(filter));

/** Whether an object fits a filter, in whatever zone, or did as it last existed. */
export const matches = (game: Game, filter: Filter, id: Id, frame: Frame): boolean =>
  !isPlayer(game, id) && classOf(filter).fits(game, lastKnown(game, id), frame, id);

/** Whether an object is in a filter's zone now, and fits it. */
export function isMember(game: Game, filter: Filter, id: Id, frame: Frame): boolean {
  const objects = classOf(filter);
  return isIn(game, id, objects.zone) && objects.fits(game, id, frame, id);
}
