import type { Designation } from "../card/designation.ts";
import type { Bound } from "../card/filter.ts";
import { type CardType, type Color, type Filter, mentions, type Selector } from "../card/index.ts";
import { colorBits, countBits, Keyword, keywordBits, subtypeHints, typeBits } from "../profile/bits.ts";
import { countersOn } from "../rules/counters.ts";
import type { Frame } from "../state/frame.ts";
import type { Game } from "../state/game.ts";
import { type Id, NONE } from "../state/ids.ts";
import { Field, Status } from "../state/layout.ts";
import { levelOf } from "../state/notes.ts";
import {
  colorsOf,
  controllerOf,
  exists,
  hasStatus,
  hostOf,
  ownerOf,
  profileOf,
  read,
  typesOf,
} from "../state/objects.ts";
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
import { classOf } from "./filter.ts";
import { evaluate } from "./quantity.ts";
import { relationAxes } from "./relations.ts";
import { includes, select } from "./select.ts";

/** `row` is where to read the object's characteristics: its own id, or its last known information. */
export type Axis = (game: Game, row: Id, frame: Frame, id: Id) => boolean;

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
export function otherAxes(filter: Filter): Axis[] {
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
