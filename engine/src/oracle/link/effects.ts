import type { Effect, Of, Selector, ZoneName } from "../../card/index.ts";
import { isTree, kindOf, pick, same, says, type Tree } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import { again, outcome, triggerMentions } from "./mentions.ts";
import { inTextOrder, linkPart, type Site } from "./parts.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

const ARGUMENTS = ["what", "source", "to", "on", "from", "against", "affects"];
const ON_PERMANENTS = [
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
];
const CARD_ZONES: ZoneName[] = ["library", "hand", "graveyard", "exile"];
const MEASURED = ["damage", "gainLife", "loseLife", "payLife", "removeCounters"];

function unusableZones(effect: Tree, key: string): ZoneName[] {
  if (effect.kind === "damage") return key === "source" ? CARD_ZONES : [...CARD_ZONES, "stack"];
  return ON_PERMANENTS.includes(effect.kind as string) && !says(effect, "mayPlay") ? [...CARD_ZONES, "stack"] : [];
}

/** What "its" means in the rest of a clause about a class, or in the amount of a permanent's damage. */
function memberInHand(scope: Scope, linked: Tree, key: string): Mention | undefined {
  const isGroup = (selector: unknown) =>
    scope.mentions.findLast((mention) => same(mention.selector, again(selector as Selector)))?.plural;
  const { kind, source = "self", to, affects, what, on } = linked;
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
  const { othersAct } = scope;
  let inHand: Mention | undefined;
  scope.clause++;
  for (const key of inTextOrder(surface)) {
    const isArgument = ARGUMENTS.includes(key) || key === "who";
    const member = memberInHand(scope, linked, key);
    const site: Site = {
      key,
      isArgument,
      its: member,
      eachPlayer: key === "amount",
      notIn: isArgument ? unusableZones(surface, key) : [],
    };
    const local = member && member.selector !== "dealer" && key === "modifications" ? member : undefined;
    if (local) scope.mentions.push(local);
    linked[key] = linkPart(scope, surface[key], site);
    scope.mentions = scope.mentions.filter((mention) => mention !== local);
    if (key !== "who") continue;
    if (linked.who === "you" && !othersAct) delete linked.who;
    else if (linked.who !== "you") inHand = { selector: "each", sort: "player" };
    scope.othersAct = Boolean(inHand);
    if (inHand) scope.mentions.push(inHand);
  }
  scope.mentions = scope.mentions.filter((mention) => mention !== inHand);
  dropDefaults(linked, scope.othersAct);
  const subject = surface.who === "you" ? "you" : (linked.who ?? linked.source ?? linked.what);
  scope.subject = subject === undefined ? undefined : again(subject as Selector);
  if (linked.source === "self") delete linked.source;
  scope.othersAct = othersAct;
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

function linkInstruction(scope: Scope, surface: Tree): Effect {
  const effect = linkClause(scope, surface) as Effect;
  const what = "what" in effect ? effect.what : undefined;
  const named = scope.mentions.findLast(({ sort, argumentOf }) => sort !== "player" && argumentOf === scope.clause);
  const after = outcome(effect, named);
  const result: Selector = { kind: "result", of: effect.kind };
  if (!same(what, result)) scope.forget(({ selector }) => same(selector, result));
  scope.results.set(effect.kind, after);
  if (after && named && effect.kind !== "fight" && effect.kind !== "attach")
    scope.mentions = scope.mentions.filter((mention) => mention !== named);
  for (const mention of scope.mentions)
    if (after?.selector && same(mention.selector, after.selector)) mention.zone = after.zone;
  // With several players acting, one result holds all their objects: nobody's "it" is that.
  const isShared =
    "who" in effect &&
    scope.mentions.some(({ sort, plural, argumentOf }) => sort === "player" && plural && argumentOf === scope.clause);
  if (after && effect.kind !== "fight" && effect.kind !== "attach")
    scope.mentions.push(isShared ? { ...after, selector: undefined } : after);
  if (
    effect.kind === "move" &&
    effect.to !== "battlefield" &&
    kindOf(what) === "target" &&
    after?.selector &&
    !after.plural
  ) {
    scope.mentions.push({ selector: { kind: "ownerOf", of: after.selector }, sort: "player" });
  }
  if (effect.kind === "pay" && effect.cost.mana?.includes("X")) scope.hasX = true;

  const isMeasured = MEASURED.includes(effect.kind);
  if (says(surface, "thatMuch") || !(isMeasured || after?.plural)) return effect;
  const isAmbiguous = isShared || scope.amount === "eventAmount";
  scope.amount = isAmbiguous
    ? undefined
    : isMeasured
      ? { kind: "resultAmount", of: effect.kind }
      : { kind: "size", of: result };
  return effect;
}

/** "A. If C, B instead": B must be a variant of all of A, and may leave out who is dealt the damage. */
function completeInstead({ effects, otherwise = [] }: Of<Effect, "if">): void {
  if (effects.length !== otherwise.length || says(effects, "target")) refuse();
  effects.forEach((effect, index) => {
    const usual = otherwise[index] ?? refuse();
    if (effect.kind === "damage" && usual.kind === "damage") effect.to ??= usual.divided ? refuse() : again(usual.to);
    const sameObject = "what" in effect && "what" in usual && same(effect.what, again(usual.what));
    if (effect.kind !== usual.kind && !sameObject) refuse();
  });
}

function linkIf(scope: Scope, { instead, ...surface }: Tree): Effect {
  const linked: Tree = { kind: "if" };
  const declared = scope.declared.size;
  const made = new Map(scope.results);
  const keys = inTextOrder(surface);
  for (const key of keys) {
    scope.clause++;
    linked[key] = key === "condition" ? linkPart(scope, surface[key], {}) : linkEffects(scope, surface[key] as Tree[]);
    // A condition is tested first, even where it is written last, and one branch knows nothing of the other.
    if (key === "condition" || key === keys.at(-1)) continue;
    for (const [kind, mention] of scope.results) {
      if (made.has(kind) && made.get(kind) === mention) continue;
      scope.forget(({ selector }) => same(selector, { kind: "result", of: kind }));
      scope.results.delete(kind);
    }
  }
  const effect = linked as Of<Effect, "if">;
  if (instead) completeInstead(effect);
  // Whether a later sentence about this target is under the condition too cannot be told.
  else if (keys[0] === "condition")
    scope.forget(
      ({ selector }) =>
        kindOf(selector) === "targeted" && Number(pick(selector, ["id"])) >= declared && says(effect.effects, "target"),
    );
  return effect;
}

/** Links a part whose mentions mean nothing outside it. */
function apart<T>(scope: Scope, link: () => T): T {
  const { mentions, amount } = scope;
  scope.mentions = mentions.map((mention) => ({ ...mention }));
  const linked = link();
  Object.assign(scope, { mentions, amount });
  return linked;
}

function linkEffect(scope: Scope, surface: Tree): Effect {
  const effect = surface as Effect;
  switch (effect.kind) {
    case "if":
      return linkIf(scope, surface);
    case "modal":
      return {
        kind: "modal",
        min: effect.min,
        max: effect.max,
        modes: effect.modes.map((mode) => apart(scope, () => linkPart(scope, mode, {}) as typeof mode)),
      };
    case "oneOf":
      return {
        kind: "oneOf",
        options: effect.options.map((option, index) =>
          apart(scope, () => linkOption(scope, option, effect.options[0], index)),
        ),
      };
    case "delay":
      return apart(scope, () => {
        const event = linkPart(scope, effect.event, {}) as typeof effect.event;
        if (event.on !== "step") scope.mentions.push(...triggerMentions([event]));
        return { ...effect, event, effects: linkEffects(scope, effect.effects) };
      });
    case "unless":
      if (effect.cost.mana?.includes("X") && !scope.hasX) refuse();
      return linkClause(scope, surface) as Effect;
    case "may":
    case "reflexive":
      return linkClause(scope, surface) as Effect;
    default:
      return linkInstruction(scope, surface);
  }
}

/** "Tap or untap target creature" declares its target once. */
function linkOption(scope: Scope, option: Effect[], first: Effect[] | undefined, index: number): Effect[] {
  const what = pick(option, ["0", "what"]);
  const isRepeat = index > 0 && kindOf(what) === "target" && same(what, pick(first, ["0", "what"]));
  const id = scope.targets.indexOf(pick(what, ["id"]) as number);
  return linkEffects(scope, isRepeat ? [{ ...option[0], what: { kind: "targeted", id } }] : option);
}

const followsUp = (effect: Tree) =>
  effect.kind === "reflexive" || (effect.kind === "if" && says(effect.condition, "did"));

export function linkEffects(scope: Scope, effects: Tree[]): Effect[] {
  return effects.map((effect, index) => {
    const before = effects[index - 1];
    if (before?.kind === "reflexive") refuse();
    if (followsUp(effect) && (!before || ["if", "unless", "delay"].includes(before.kind as string))) refuse();
    return linkEffect(scope, effect);
  });
}
