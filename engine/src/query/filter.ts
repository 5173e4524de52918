import type { Designation } from "../card/designation.ts";
import type { Bound } from "../card/filter.ts";
import { type CardType, type Color, type Filter, mentions, type Selector } from "../card/index.ts";
import { colorBits, countBits, Keyword, keywordBits, subtypeHints, Type, typeBits } from "../profile/bits.ts";
import { once } from "../profile/once.ts";
import { countersOn } from "../rules/counters.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Field, Status, Zone } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import {
  colorsOf,
  controllerOf,
  exists,
  hasStatus,
  hostOf,
  isIn,
  isPlayer,
  lastKnown,
  ownerOf,
  profileOf,
  read,
  typesOf,
} from "../state/objects.ts";
import { firstIn, nextAfter, zoneNamed } from "../state/zones.ts";
import { attachedTo as attachmentsOf } from "./attached.ts";
import { withCandidate } from "./candidate.ts";
import {
  chosenFor,
  hasNamedKeyword,
  hasSubtype,
  isSummoningSick,
  manaValueOf,
  powerIfAny,
  toughnessIfAny,
} from "./characteristics.ts";
import { hasChosenName, isNamed } from "./chosen-name.ts";
import { compare } from "./condition.ts";
import { evaluate } from "./quantity.ts";
import { relationAxes } from "./relations.ts";
import { includes, select } from "./select.ts";

/** `row` is where to read the object's characteristics: its own id, or its last known information. */
export type Axis = (game: Game, row: Id, frame: Frame, id: Id) => boolean;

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

const ABILITY_STATUS = { activated: Status.ActivatedAbility, triggered: Status.TriggeredAbility, any: Status.Ability };

function bounded(value: (game: Game, row: Id) => number, bound: Bound): Axis {
  const axis: Axis = (game, row, frame) => compare(value(game, row), bound.is, evaluate(game, bound.value, frame));
  return mentions(bound, "candidate")
    ? (game, row, frame, id) => withCandidate(id, () => axis(game, row, frame, id))
    : axis;
}

const not =
  (axis: Axis): Axis =>
  (game, row, frame, id) =>
    !axis(game, row, frame, id);

function anySubtype(subtypes: readonly string[]): Axis {
  const hints = subtypeHints(subtypes);
  return (game, row) => {
    const mayHave = profileOf(game, row).subtypeHints & hints || read(game, row, Field.Keywords) & Keyword.Changeling;
    if (mayHave) for (const subtype of subtypes) if (hasSubtype(game, row, subtype)) return true;
    return false;
  };
}

function anyKeyword(keywords: readonly string[]): Axis {
  const flags = keywordBits(keywords);
  const named = keywords.filter((keyword) => keywordBits([keyword]) === 0);
  return (game, row) =>
    (read(game, row, Field.Keywords) & flags) !== 0 || named.some((keyword) => hasNamedKeyword(game, row, keyword));
}

function isAttachedTo(game: Game, hosts: Selector, row: Id, id: Id, frame: Frame): boolean {
  const host = hostOf(game, row);
  if (host !== NONE && includes(game, hosts, host, frame)) return true;
  const isClass = typeof hosts !== "string" && hosts.kind === "all";
  return (
    !isClass && select(game, hosts, frame).some((each) => !exists(game, each) && attachmentsOf(game, each).includes(id))
  );
}

/** The axes that are more than a mask. */
function otherAxes(filter: Filter): Axis[] {
  const { controller, owner, colorCount, counter, name, chosen, ability, among, except, attachedTo } = filter;
  const inner = (filters: readonly Filter[] | undefined) => filters?.map(classOf);
  const [anyOf, allOf, none] = [inner(filter.anyOf), inner(filter.allOf), filter.not && classOf(filter.not)];
  const colors = colorCount && ["colorless", "monocolored", "multicolored"].indexOf(colorCount);
  const axes: (Axis | false | undefined)[] = [
    controller &&
      controller !== "you" &&
      controller !== "opponents" &&
      ((game, row, frame) => includes(game, controller, controllerOf(game, row), frame)),
    owner && ((game, row, frame) => includes(game, owner, ownerOf(game, row), frame)),
    filter.other && ((_game, _row, frame, id) => id !== frame.source),
    filter.subtypes && anySubtype(filter.subtypes),
    filter.notSubtypes && not(anySubtype(filter.notSubtypes)),
    filter.keywords && anyKeyword(filter.keywords),
    filter.notKeywords && not(anyKeyword(filter.notKeywords)),
    filter.power && bounded(powerIfAny, filter.power),
    filter.toughness && bounded(toughnessIfAny, filter.toughness),
    filter.manaValue && bounded(manaValueOf, filter.manaValue),
    colorCount && ((game, row) => Math.min(2, countBits(colorsOf(game, row))) === colors),
    counter && ((game, row) => countersOn(game, row, counter.kind) > 0 === counter.has),
    filter.summoningSick !== undefined && ((game, row) => isSummoningSick(game, row) === filter.summoningSick),
    filter.manaCosts &&
      ((game, row) => filter.manaCosts?.includes(profileOf(game, row).definition.manaCost ?? "") === true),
    filter.designation && ((game, row) => levelOf(game, row, filter.designation as Designation) > 0),
    name !== undefined && isNamed(name),
    chosen === "color" &&
      ((game, row, frame) => (colorsOf(game, row) & colorBits([chosenFor(game, frame, chosen) as Color])) !== 0),
    chosen === "name" && hasChosenName,
    chosen === "cardType" &&
      ((game, row, frame) => (typesOf(game, row) & typeBits([chosenFor(game, frame, chosen) as CardType])) !== 0),
    (chosen === "creatureType" || chosen === "landType") &&
      ((game, row, frame) => hasSubtype(game, row, chosenFor(game, frame, chosen))),
    ability && ((game, row) => hasStatus(game, row, ABILITY_STATUS[ability])),
    among && ((game, _row, frame, id) => includes(game, among, id, frame)),
    except && ((game, _row, frame, id) => !includes(game, except, id, frame)),
    attachedTo && ((game, row, frame, id) => isAttachedTo(game, attachedTo, row, id, frame)),
    ...relationAxes(filter),
    anyOf && ((game, row, frame, id) => anyOf.some((option) => option.fits(game, row, frame, id))),
    allOf && ((game, row, frame, id) => allOf.every((part) => part.fits(game, row, frame, id))),
    none && ((game, row, frame, id) => !none.fits(game, row, frame, id)),
  ];
  return axes.filter((axis) => typeof axis === "function");
}

/**
 * The one predicate behind every filter. It reads the rows as they stand: all layers applied when a resolution asks,
 * and only the earlier ones when a static's own selector asks from inside the walk, since the walk writes in place.
 */
export class ObjectClass {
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
