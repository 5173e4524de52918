import type { Selector, ZoneName } from "../../card/index.ts";
import { kindOf, same, says, type Tree } from "../syntax/tree.ts";
import { antecedent, type Mention } from "./antecedents.ts";
import { impliedPlayer, mentionOf } from "./mentions.ts";
import type { Scope } from "./scope.ts";
import { type Reference, refuse } from "./surface.ts";

/** Linking of the words that point back, and of the selectors that they may point to. */

/** Where in its clause a part stands. */
export interface Site {
  isArgument?: boolean;
  isSubject?: boolean;
  isOwn?: boolean;
  notIn?: readonly ZoneName[];
  /** What "its" means here whatever else was mentioned: in an amount of damage, the source. */
  its?: Mention;
  /** What "that player" means here: the member in hand of a group of players. */
  eachPlayer?: boolean;
  /** A condition is a clause of its own, and all that it names is in the foreground. */
  inCondition?: boolean;
  /** It is in a filter's bound, where "it" may be the object being tested. */
  inBound?: boolean;
  /** What the clause changes, and what the condition tests. */
  changed?: Selector;
  tested?: Selector;
  /** The key that holds the part. */
  key?: string;
  /** The kind of the node that holds it. */
  parent?: string;
}

export function noteMention(scope: Scope, mention: Mention | undefined, { isArgument, inCondition }: Site): void {
  if (mention)
    scope.mentions.push(
      { ...mention, argumentOf: isArgument && !inCondition ? scope.clause : undefined },
      ...impliedPlayer(mention),
    );
}

/** Nothing blocks, copies or is compared with itself, and damage is not redirected to where it was going. */
function ruledOut({ parent, key, changed, tested }: Site): Selector | undefined {
  if (parent === "redirect") return "eventOther";
  if (parent === "mustBlock" || parent === "copy") return changed;
  return key === "with" ? tested : undefined;
}

function resolve(scope: Scope, reference: Reference, site: Site): Mention {
  if (site.its && reference.possessive && (site.parent !== "controllerOf" || site.its.selector === "dealer"))
    return site.its;
  if (site.key === "source" && reference.to === "object" && !reference.noun && scope.dealer) return scope.dealer;
  const wantsStats = site.parent === "stat" && reference.possessive;
  const place = {
    clause: scope.clause,
    isArgument: Boolean(site.isArgument && !site.inCondition),
    isSubject: Boolean(site.isSubject),
    isOwn: Boolean(site.isOwn),
    notIn: site.notIn ?? [],
  };
  // A card says "you" for its own controller, and a spell has no power.
  const isOut = ({ selector, zone }: Mention) =>
    (selector === "self" && (site.parent === "controllerOf" || (wantsStats && zone === "stack"))) ||
    (selector !== undefined && same(selector, ruledOut(site))) ||
    (site.parent === "manaSpent" && kindOf(selector) === "targeted" && zone === "battlefield") ||
    (wantsStats && site.inBound && same(selector, { kind: "result", of: "draw" }));
  const isAlone = scope.mentions.every(({ sort, needsNoun }) => sort === "player" || needsNoun);
  if (site.inBound && isAlone && reference.to === "object" && !reference.noun)
    return { selector: "candidate", sort: "object" };
  const found = antecedent(
    scope.mentions.filter((mention) => !isOut(mention)),
    reference,
    place,
  );
  if (found.sort !== "player" || !found.plural) return found;
  // A game has two players, so "each opponent" names one.
  if (found.argumentOf !== scope.clause) return found.selector === "opponents" ? found : refuse();
  return site.eachPlayer ? { ...found, selector: "each" } : found;
}

export function linkReference(scope: Scope, reference: Reference, site: Site): Selector {
  const key = JSON.stringify(reference);
  const found = (reference.late && scope.defined.get(key)) || resolve(scope, reference, site);
  if (reference.late) scope.defined.set(key, found);
  if (site.isArgument && found.selector !== "each") noteMention(scope, found, site);
  return found.selector ?? refuse();
}

/** Words for a result that several kinds of instruction could have given, with where it must have left its objects. */
const LOOSE_RESULTS: Record<string, { kinds: string[]; zones: ZoneName[] }> = {
  buried: { kinds: ["destroy", "mill", "sacrifice", "discard", "move"], zones: ["graveyard"] },
  deployed: { kinds: ["move"], zones: ["battlefield"] },
  handed: { kinds: ["move"], zones: ["hand"] },
  returned: { kinds: ["move"], zones: ["hand", "battlefield"] },
};

/** The kind of instruction that a result means. `yours` says that the ability's controller carried it out. */
function resultKind(scope: Scope, word: string, yours?: boolean): string {
  const { kinds, zones } = LOOSE_RESULTS[word] ?? {};
  const made = kinds?.filter(
    (kind) => scope.results.has(kind) && zones?.some((zone) => zone === scope.results.get(kind)?.zone),
  );
  const [kind = refuse(), rival] = made ?? [word];
  return rival || (yours && scope.othersResults.has(kind)) ? refuse() : kind;
}

export function linkResult(scope: Scope, surface: Tree, site: Site): Selector {
  const result: Selector = { kind: "result", of: resultKind(scope, surface.of as string, Boolean(surface.yours)) };
  if (result.of === "choose" && !scope.results.has("choose") && scope.selfZone !== "stack") return "chosenObject";
  if (!scope.results.has(result.of)) return result.of === "exile" ? linkSelector(scope, "linked", site) : refuse();
  const mention = scope.results.get(result.of);
  // A card does not call itself "the exiled card".
  if (mention?.selector === "self") refuse();
  if (site.isArgument) noteMention(scope, mention && { ...mention, selector: result }, site);
  return { ...result, ...(surface.of === "buried" && { buried: true }) };
}

export function linkSelector(scope: Scope, selector: Selector, site: Site): Selector {
  if (selector === "rest" && !scope.results.has("look") && !scope.results.has("reveal")) refuse();
  if (selector === "linkedPlayer" && !scope.targetsPlayer) refuse();
  const mention = mentionOf(selector);
  const isNamed =
    mention?.sort === "player"
      ? !mention.plural
      : site.inCondition ||
        (selector === "self" && (site.key === "subject" || site.key === "other")) ||
        site.parent === "controllerOf" ||
        site.parent === "ownerOf";
  if (mention && (site.isArgument || isNamed))
    noteMention(scope, selector === "self" ? { ...mention, zone: scope.selfZone } : mention, site);
  return selector;
}

export function linkSameSubject(scope: Scope, site: Site): Selector {
  const subject = scope.subject ?? refuse();
  if (kindOf(subject) === "choose") refuse();
  const mention = mentionOf(subject) ?? scope.mentions.findLast(({ selector }) => same(selector, subject));
  if (
    site.key === "who" &&
    (mention ? mention.sort === "object" : typeof subject !== "string" && !says(subject, "you"))
  )
    refuse();
  noteMention(
    scope,
    scope.mentions.findLast(({ selector }) => same(selector, subject)),
    site,
  );
  return subject;
}
