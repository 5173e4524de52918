import type { Effect, Of } from "../../card/index.ts";
import { BASIC_LAND_TYPES } from "../../card/index.ts";
import { isTree, kindOf, ownParts, pick, rewrite, same, says, type Tree } from "../syntax/tree.ts";
import type { Scope } from "./scope.ts";
import { IT, refuse, THAT_PLAYER } from "./surface.ts";
import { picksFromGroup } from "./unsound.ts";

/** In "If it's a land, A. If it's a creature, B", both test the same thing, whatever A made. */
function testsTheSame(effect: Tree, before: Effect | undefined): Tree {
  const [what, tested] = [effect, before].map((test) => pick(test, ["condition", "what"]));
  if (!same(what, IT) || tested === undefined) return effect;
  return { ...effect, condition: { ...(effect.condition as Tree), what: tested } };
}

/** Straight after a choice, "the rest" are those that could have been chosen and were not. */
function restOfChoice(effect: Tree, before: Effect | undefined): Tree {
  if (effect.what !== "rest" || before?.kind !== "choose" || kindOf(before.what) !== "choose") return effect;
  const { filter = refuse() } = before.what as Of<Effect, "choose">["what"] & { filter?: Tree };
  if (filter.among || filter.except) return effect;
  const { controller, ...anyones } = filter;
  const whose = controller === "each" && !effect.who ? before.who : controller;
  const left = { ...anyones, ...(whose !== undefined && whose !== "players" && { controller: whose }) };
  return { ...effect, what: { kind: "all", filter: { ...left, except: { kind: "result", of: "choose" } } } };
}

/** In "until they reveal four land cards, then puts those cards into their graveyard", all that was revealed goes. */
function millsAllRevealed(effect: Tree, before: Effect | undefined): Tree {
  const isMill = before?.kind === "revealUntil" && effect.to === "graveyard" && kindOf(effect.what) === "reference";
  return isMill && pick(effect.what, ["to"]) === "objects"
    ? { ...effect, what: { kind: "result", of: "reveal" } }
    : effect;
}

/** In "whenever a creature attacks, ~ deals 1 damage to the player it's attacking", "it" is the attacker. */
function attackerMeant(effect: Tree, scope: Scope): Tree {
  if (!says(effect, "attackedBy") || !scope.mentions.some(({ selector }) => selector === "eventSubject")) return effect;
  return rewrite(effect, (part) =>
    same(part, { kind: "attackedBy", of: IT }) ? { kind: "attackedBy", of: "eventSubject" } : undefined,
  );
}

/** "From your hand or graveyard" is a choice of instruction, and "from their hand and graveyard" is both classes. */
function inEitherZone(effect: Tree): Tree {
  const what = effect.what as Tree & { filter: Tree };
  const { zone, bothZones, ...filter } = what.filter;
  const each = (zone as string[]).map((one, index) => ({
    ...what,
    filter: {
      ...filter,
      zone: one,
      ...(index > 0 && says(filter.controller, "target") && { controller: THAT_PLAYER }),
    },
  }));
  if (what.kind === "all" && bothZones) return { ...effect, what: { kind: "union", of: each } };
  if (
    what.kind !== "choose" ||
    bothZones ||
    what.count ||
    what.upTo ||
    what.random ||
    effect.who ||
    says(effect, "target")
  )
    refuse();
  return { kind: "oneOf", options: each.map((one) => [{ ...effect, what: one }]) };
}

const putsBack = (effect: Effect) => picksFromGroup(effect) && pick(effect, ["to"]) === "library";

/** A card that was put back in the library is still among "them", and could otherwise be taken after all. */
function notPutBack(effect: Tree, earlier: readonly Effect[]): Tree {
  const what = effect.what as Tree & { filter: Tree };
  if (earlier.filter(putsBack).length > 1 || !putsBack(earlier.at(-1) as Effect)) refuse();
  return { ...effect, what: { ...what, filter: { ...what.filter, except: { kind: "result", of: "move" } } } };
}

/** "An opponent chooses target creature" is done as the ability is announced (CR 601.6). */
function targetOfTheirs(effect: Tree): Tree {
  const { who } = effect;
  if (who !== "you" && who !== "opponents") refuse();
  return { ...effect, what: { ...(effect.what as Tree), ...(who === "opponents" && { by: who }) } };
}

/** Adjusts an instruction whose words lean on those before it. */
export function inContext(effect: Tree, earlier: readonly Effect[], scope: Scope): Tree {
  const before = earlier.at(-1);
  if (pick(effect, ["condition", "condition", "what", "byOpponents"]) && pick(before, ["who"]) !== "opponents")
    refuse();
  if (Array.isArray(pick(effect, ["what", "filter", "zone"]))) return inEitherZone(effect);
  if (pick(effect, ["what", "filter", "among"]) && earlier.some(putsBack)) return notPutBack(effect, earlier);
  if (effect.kind === "choose" && effect.who !== undefined && kindOf(effect.what) === "target")
    return targetOfTheirs(effect);
  return attackerMeant(millsAllRevealed(restOfChoice(testsTheSame(effect, before), before), before), scope);
}

/** "Creatures of the color of your choice": the choice is an instruction of its own. */
export function withChoiceFirst(effect: Tree): Tree[] {
  const isMarked = (part: unknown) => isTree(part) && "ofYourChoice" in part;
  const [marked] = "effects" in effect || "modes" in effect ? [] : (ownParts(effect, isMarked) as Tree[]);
  if (!marked) return [effect];
  const { ofYourChoice: _, ...filter } = marked;
  // Targets are chosen before the word is.
  if (says(effect, "target") && filter.kind === undefined) refuse();
  return [
    {
      kind: "chooseValue",
      value: filter.chosen,
      ...(filter.chosen === "landType" && { among: [...BASIC_LAND_TYPES] }),
    },
    rewrite(effect, (part) => (part === marked ? filter : undefined)),
  ];
}

/** In "you may put one of them …, then put the rest …", the rest go there whatever is chosen. */
export function withRestApart(effect: Tree): Tree[] {
  const inner = effect.kind === "may" ? (effect.effects as Tree[]) : [];
  const last = inner.at(-1);
  if (last?.what !== "rest" || effect.who || !pick(inner, ["0", "what", "filter", "among"])) return [effect];
  return [{ ...effect, effects: inner.slice(0, -1) }, last];
}
