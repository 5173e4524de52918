import type { Ability, Filter, Of, Quantity, Selector, ZoneName } from "../../card/index.ts";
import { isPredefined } from "../../keywords/tokens.ts";
import { hasPart, isTree, kindOf, pick, rewrite, same, says, type Tree } from "../syntax/tree.ts";
import { linkAbility } from "./abilities.ts";
import type { Mention } from "./antecedents.ts";
import { linkEffects } from "./effects.ts";
import { again, mentionOf } from "./mentions.ts";
import { linkOther, otherThanSource, otherThanSubject } from "./others.ts";
import { qualifiesBoth } from "./reach-of-words.ts";
import { linkReference, linkResult, linkSameSubject, linkSelector, noteMention, type Site } from "./references.ts";
import type { Scope } from "./scope.ts";
import { linkShield } from "./shields.ts";
import { type Reference, refuse, THEIR_ZONE } from "./surface.ts";
import { isPointless, leansOnGranter } from "./unsound.ts";

const BOUNDS = ["power", "toughness", "manaValue"];

const isLate = (value: unknown) => hasPart(value, (part) => isTree(part) && part.late === true);

/** The keys in the order of the text. */
export function inTextOrder(node: Tree): string[] {
  const keys = Object.keys(node).filter((key) => key !== "kind");
  const late = keys.filter((key) => isLate(node[key]));
  return late.length === 0 ? keys : [...keys.filter((key) => !late.includes(key)), ...late];
}

function linkTarget(scope: Scope, surface: Of<Selector, "target">, site: Site): Selector {
  const id = scope.targets.indexOf(surface.id);
  if (scope.declared.has(id)) refuse();
  const { other, ...filter } = surface.filter ?? {};
  const distinct =
    other &&
    scope.mentions.some(
      ({ selector, sort }) => kindOf(selector) === "targeted" && (sort !== "player" || surface.players),
    );
  const target = linkFields(scope, qualifiesBoth(distinct ? { ...surface, filter, distinct } : surface), {}) as Of<
    Selector,
    "target"
  >;
  // Targets are chosen before any player is in hand.
  if (says(target, "each"))
    Object.assign(
      target,
      rewrite(target, (part) => (part === "each" ? (scope.actor ?? refuse()) : undefined)),
    );
  scope.declared.add(id);
  noteMention(scope, mentionOf({ ...target, id }), site);
  return { ...target, id };
}

function linkFields(scope: Scope, node: Tree, site: Site): Tree {
  const parent = kindOf(node);
  const inner = {
    its: site.its,
    changed: site.changed,
    tested: site.tested,
    eachPlayer: site.eachPlayer,
    inBound: site.inBound || (site.parent === undefined && BOUNDS.includes(site.key ?? "") && "is" in node),
    inCondition: site.inCondition || (site.key === "condition" && site.parent !== "while"),
    parent,
    isArgument: site.isArgument && parent === "union",
  };
  const linked: Tree = parent ? { kind: parent } : {};
  for (const key of inTextOrder(node)) {
    const known = scope.mentions.length;
    linked[key] = linkPart(scope, node[key], { ...inner, key });
    // A yardstick, and the class of a past event, are named only in passing.
    const inPassing = ({ selector }: Mention) =>
      parent === "compare" ? key === "to" && selector === "self" : parent === "happened" && kindOf(selector) === "all";
    if (parent === "compare" || parent === "happened")
      scope.mentions.push(...scope.mentions.splice(known).filter((mention) => !inPassing(mention)));
  }
  if (linked.justChosen && !scope.results.has("chooseValue")) refuse();
  delete linked.justChosen;
  if (isPointless(linked)) refuse();
  if (pick(linked, ["filter", "jointly"]) && (!linked.upTo || linked.atLeastOne || linked.random)) refuse();
  if (parent === "compare" && !says(linked, "candidate") && (linked.is === "lessThan" || linked.is === "greaterThan")) {
    const [of, minus] = (linked.is === "lessThan" ? [linked.to, linked.value] : [linked.value, linked.to]).map((side) =>
      again(side as Quantity),
    );
    scope.difference = { kind: "difference", of, minus } as Quantity;
  }
  if (parent === "union") linked.of = (linked.of as Selector[]).map(otherThanSource);
  if (linked.count === 1 && parent !== "top" && !linked.upTo) delete linked.count;
  if (parent === "count" && site.key === "amount" && !linked.distinct)
    scope.mentions.unshift({
      ...mentionOf({ kind: "all", filter: linked.filter as Filter }),
      sort: "object",
      needsNoun: true,
    });
  if (linked.zone === THEIR_ZONE) {
    const among = linked.among as Selector;
    const mention =
      kindOf(among) === "result"
        ? scope.results.get((among as Tree).of as string)
        : scope.mentions.findLast(({ selector }) => same(selector, among));
    linked.zone = mention?.zone ?? refuse();
    if (linked.zone === "battlefield") delete linked.zone;
  }
  if (linked.other !== true || site.key !== "filter") return linked;
  return site.inCondition ? otherThanSubject(scope, linked) : linkOther(scope, linked);
}

function linkGranted(written: Tree[]): Ability[] {
  const abilities = written.map((ability) => linkAbility(ability, {}));
  return leansOnGranter(abilities) ? refuse() : abilities;
}

const NAMES = ["name", "counter", "cost", "keyword"];

/** Copies any part of an ability, with its references resolved and its targets numbered. */
export function linkPart(scope: Scope, part: unknown, site: Site): unknown {
  if (site.key === "abilities") return linkGranted(part as Tree[]);
  // A token is a definition already, apart from the abilities that the text quotes.
  if (site.key === "back" || (site.key === "token" && isPredefined(part))) return part;
  if (site.key === "effects" || site.key === "actions") return linkEffects(scope, part as Tree[]);
  if (site.key === "replacement") return linkShield(scope, part as Tree);
  if (part === "x" && site.key !== "stat" && !scope.hasX) return scope.x ?? refuse();
  if (typeof part === "string")
    return NAMES.includes(site.key ?? "") ? part : linkSelector(scope, part as Selector, site);
  if (!isTree(part)) return part;
  if (Array.isArray(part)) return part.map((item) => linkPart(scope, item, site));
  switch (part.kind) {
    case "reference":
      return linkReference(scope, part as Reference, site);
    case "sameSubject":
      return linkSameSubject(scope, site);
    case "selfIn":
      if (site.key !== "what") refuse();
      scope.selfZone = part.zone as ZoneName;
      return linkSelector(scope, "self", site);
    case "theDifference":
      return scope.difference ?? refuse();
    case "damageSource":
      return scope.amount === "eventAmount" ? "eventSubject" : refuse();
    case "prevented":
      return scope.amount === "eventAmount" ? scope.amount : refuse();
    case "thatMuch":
      return scope.amount ?? refuse();
    case "target":
      return linkTarget(scope, part as Of<Selector, "target">, site);
    case "targeted":
      return Number(part.id) < scope.targets.length ? { ...part } : refuse();
    case "result":
      return linkResult(scope, part, site);
    case "paid": {
      const { of = "self", ...paid } = part;
      const what = linkPart(scope, of, { isArgument: Boolean(part.of), inCondition: Boolean(part.of) });
      if (what !== "self") return { kind: "is", what, filter: { paid: paid.cost } };
      if (scope.costNames && !scope.costNames.includes(paid.cost as string)) refuse();
      return paid;
    }
    case "resultAmount":
      if (part.counter !== undefined && part.counter !== scope.counterRemoved) refuse();
      return scope.results.has(part.of as string) ? { kind: part.kind, of: part.of } : refuse();
    case "is":
      // It holds of some, where the text said "each".
      if (kindOf(part.what) === "all" && !pick(part.what, ["filter", "commander"])) refuse();
      return linkTest(scope, part);
    default:
      return linkSelector(scope, linkFields(scope, part, site) as Selector, site);
  }
}

function linkTest(scope: Scope, test: Tree): Tree {
  const what = linkPart(scope, test.what, { isArgument: true, inCondition: true }) as Selector;
  return { kind: "is", what, filter: linkPart(scope, test.filter, { key: "filter", tested: again(what) }) };
}
