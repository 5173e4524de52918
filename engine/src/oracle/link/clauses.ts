import type { Effect, Quantity, Selector, ZoneName } from "../../card/index.ts";
import { FLAG_KEYWORDS } from "../../card/index.ts";
import { isTree, kindOf, same, says, type Tree } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import { again, outcome } from "./mentions.ts";
import { inTextOrder, linkPart } from "./parts.ts";
import type { Site } from "./references.ts";
import type { Scope } from "./scope.ts";
import { asOwn, refuse } from "./surface.ts";

const ARGUMENTS = ["what", "source", "to", "on", "from", "against", "host", "affects"];
const ON_PERMANENTS = [
  "transform",
  "designate",
  "modify",
  "putCounters",
  "removeCounters",
  "tap",
  "untap",
  "skipUntap",
  "fight",
  "sacrifice",
  "destroy",
  "regenerate",
  "attach",
  "explore",
  "connive",
  "endure",
  "doubleCounters",
  "moveCounters",
  "exchangeControl",
  "removeFromCombat",
];
const CARD_ZONES: ZoneName[] = ["library", "hand", "graveyard", "exile"];
const MEASURED = ["damage", "gainLife", "loseLife", "payLife", "removeCounters"];

function unusableZones(effect: Tree, key: string): ZoneName[] {
  // An exiled card is often marked with a counter that means nothing in itself.
  if (
    effect.kind === "putCounters" &&
    /^[a-z]+$/.test(String(effect.counter)) &&
    !FLAG_KEYWORDS.includes(effect.counter as never)
  )
    return ["library", "hand", "graveyard", "stack"];
  if (effect.kind === "damage") return key === "source" ? CARD_ZONES : [...CARD_ZONES, "stack"];
  return ON_PERMANENTS.includes(effect.kind as string) && !says(effect, "mayPlay") ? [...CARD_ZONES, "stack"] : [];
}

/** What "its" means in the rest of a clause about a class, or in the amount of a permanent's damage. */
function memberInHand(scope: Scope, linked: Tree, key: string): Mention | undefined {
  const isGroup = (selector: unknown) =>
    kindOf(selector) === "union" ||
    scope.mentions.findLast((mention) => same(mention.selector, again(selector as Selector)))?.plural;
  const { kind, source = "self", to, affects, what, on } = linked;
  if (kind === "damage" && key === "to" && kindOf(source) === "all") return { sort: "object", selector: "dealer" };
  if (kind === "damage" && key === "amount") {
    if (source !== "self" || scope.selfZone !== "stack")
      return { sort: "object", selector: isGroup(source) ? "dealer" : again(source as Selector) };
    return isGroup(to) ? { sort: "object", selector: "each" } : undefined;
  }
  return [affects, what, on, source].some(isGroup)
    ? { sort: "object", selector: affects ? "each" : undefined }
    : undefined;
}

/** Links the fields of an instruction or a static ability. */
export function linkClause(scope: Scope, surface: Tree): Tree {
  const linked: Tree = { kind: surface.kind };
  const { othersAct, actor } = scope;
  let inHand: Mention | undefined;
  scope.clause++;
  for (const key of inTextOrder(surface)) {
    const isArgument = ARGUMENTS.includes(key) || key === "who";
    const member = memberInHand(scope, linked, key);
    const site: Site = {
      key,
      isArgument,
      isSubject: key === "source" || (key === "what" && surface.kind === "modify" && !says(surface, "control")),
      isOwn: surface.kind === "sacrifice",
      changed: key === "modifications" ? again((linked.what ?? linked.affects) as Selector) : undefined,
      its: member,
      eachPlayer: key === "amount",
      notIn: isArgument ? unusableZones(surface, key) : [],
    };
    const local = member && member.selector !== "dealer" && key === "modifications" ? member : undefined;
    if (local) scope.mentions.push(local);
    const isOwnGrant = key === "modifications" && (linked.affects ?? linked.what) === "self";
    linked[key] = linkPart(scope, isOwnGrant ? asOwn(surface[key]) : surface[key], site);
    scope.mentions = scope.mentions.filter((mention) => mention !== local);
    if (key !== "who") continue;
    if (linked.who === "you" && !othersAct) delete linked.who;
    else if (linked.who !== "you") inHand = { selector: "each", sort: "player" };
    scope.othersAct = Boolean(inHand);
    scope.actor =
      inHand && linked.who !== "players" && kindOf(linked.who) !== "union" ? again(linked.who as Selector) : undefined;
    if (inHand) scope.mentions.push(inHand);
  }
  scope.mentions = scope.mentions.filter((mention) => mention !== inHand);
  dropDefaults(linked, scope.othersAct);
  const subject = surface.who === "you" ? "you" : (linked.who ?? linked.source ?? linked.what ?? linked.on);
  scope.subject = subject === undefined ? undefined : again(subject as Selector);
  if (linked.source === "self") delete linked.source;
  Object.assign(scope, { othersAct, actor });
  return linked;
}

/** Leaves out what goes without saying: that a player's own library is meant, and that they control what they put into play. */
function dropDefaults(linked: Tree, othersAct: boolean): void {
  const actor = othersAct ? "each" : "you";
  const what = isTree(linked.what) ? linked.what : {};
  if (what.kind === "top" && what.of === actor) delete what.of;
  if (linked.kind === "search" && isTree(what.filter) && what.filter.owner === actor) delete what.filter.owner;
  if (linked.underYourControl && othersAct) refuse();
  delete linked.underYourControl;
}

export function linkInstruction(scope: Scope, surface: Tree): Effect {
  // An X that nothing else defines is the payer's to choose (CR 107.3f).
  if (surface.kind === "pay" && !scope.x && says(surface.cost, "x")) scope.hasX = true;
  const effect = linkClause(scope, surface) as Effect;
  const what = "what" in effect ? effect.what : undefined;
  // What a spell says of itself is a static ability, never an instruction.
  if (effect.kind === "modify" && what === "self" && scope.selfZone === "stack") refuse();
  const named = scope.mentions.findLast(({ sort, argumentOf }) => sort !== "player" && argumentOf === scope.clause);
  const after = outcome(effect, named);
  scope.dealer =
    effect.kind === "damage"
      ? { sort: "object", selector: kindOf(effect.source) === "all" ? undefined : again(effect.source ?? "self") }
      : undefined;
  const result: Selector = { kind: "result", of: effect.kind };
  if (!same(what, result)) scope.forget(({ selector }) => same(selector, result));
  scope.results.set(effect.kind, after);
  if ("who" in effect || scope.othersAct) scope.othersResults.add(effect.kind);
  const replaces = after && effect.kind !== "fight" && effect.kind !== "attach";
  if (replaces && kindOf(what) !== "union") scope.mentions = scope.mentions.filter((mention) => mention !== named);
  for (const mention of scope.mentions)
    if (after?.selector && same(mention.selector, after.selector)) mention.zone = after.zone;
  // With several players acting, one result holds all their objects: nobody's "it" is that.
  const isShared =
    "who" in effect &&
    effect.who !== "opponents" &&
    scope.mentions.some(({ sort, plural, argumentOf }) => sort === "player" && plural && argumentOf === scope.clause);
  if (replaces) scope.mentions.push(isShared ? { ...after, selector: undefined } : after);
  if (
    effect.kind === "move" &&
    effect.to !== "battlefield" &&
    kindOf(what) === "target" &&
    after?.selector &&
    !after.plural
  ) {
    scope.mentions.push({ selector: { kind: "ownerOf", of: after.selector }, sort: "player" });
  }
  if (says(effect, "control")) scope.forget(({ selector }) => kindOf(selector) === "controllerOf");
  if (effect.kind === "pay" && effect.cost.mana?.includes("X")) scope.hasX = true;

  const isMeasured = MEASURED.includes(effect.kind);
  if (says(surface, "thatMuch") || !(isMeasured || after?.plural)) return effect;
  const isAmbiguous = isShared || scope.amount === "eventAmount";
  scope.amount = isAmbiguous ? undefined : isMeasured ? amountOf(effect) : { kind: "size", of: result };
  return effect;
}

/** After "damage equal to the number of …", "that much" is that number, however much was dealt. */
const amountOf = (effect: Effect): Quantity =>
  effect.kind === "damage" &&
  ["count", "counters"].includes(kindOf(effect.amount) ?? "") &&
  !says(effect.amount, "each")
    ? again(effect.amount)
    : { kind: "resultAmount", of: effect.kind };
