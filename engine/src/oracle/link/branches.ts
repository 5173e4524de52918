import type { Effect, Of, Quantity, Selector } from "../../card/index.ts";
import { kindOf, ownParts, pick, same, says, type Tree } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import { linkEffects } from "./effects.ts";
import { again } from "./mentions.ts";
import { inTextOrder, linkPart } from "./parts.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

/** Linking of "if", "otherwise" and "instead". */

type If = Of<Effect, "if">;

const objectOf = (effect: Effect) =>
  (pick(effect, ["what"]) ?? pick(effect, ["on"]) ?? (effect.kind === "damage" ? effect.to : undefined)) as
    | Selector
    | undefined;

function isVariant(effect: Effect, usual: Effect): boolean {
  if (effect.kind === usual.kind) return true;
  if (usual.kind === "unless" || usual.kind === "if") return usual.effects.every((inner) => isVariant(effect, inner));
  const what = objectOf(usual);
  return what !== undefined && same(objectOf(effect), again(what));
}

/** "A. If C, B instead": B must be a variant of all of A, and may leave out its recipient or duration. */
function completeInstead({ condition, effects, otherwise = [] }: If): void {
  const [first] = otherwise;
  if (kindOf(effects[0]) === "thoseTokens" && first?.kind === "createToken")
    effects[0] = { ...again(first), ...effects[0], kind: "createToken" } as Effect;
  // Only a cost is known in time to tell which targets are needed (CR 601.2c).
  if (says(effects, "target") && (condition.kind !== "paid" || says(effects, "targeted"))) refuse();
  if (otherwise.length > 1 && effects.length !== otherwise.length) refuse();
  otherwise.forEach((usual, index) => {
    const effect = (otherwise.length > 1 ? effects.slice(index, index + 1) : effects).find((one) =>
      isVariant(one, usual),
    );
    if (!effect) refuse();
    if (effect.kind === "createToken" && usual.kind === "createToken" && !effect.token && !effect.copyOf) {
      if (usual.others) refuse();
      Object.assign(effect, { ...usual, amount: effect.amount }, usual.copyOf && { copyOf: again(usual.copyOf) });
    }
    if (effect.kind === "damage" && usual.kind === "damage") effect.to ??= usual.divided ? refuse() : again(usual.to);
    if (effect.kind === "modify" && usual.kind === "modify" && usual.duration) effect.duration ??= usual.duration;
  });
}

/** Links a part whose mentions mean nothing outside it. */
export function apart<T>(scope: Scope, link: () => T): T {
  const { mentions, amount } = scope;
  scope.mentions = mentions.map((mention) => ({ ...mention }));
  const linked = link();
  Object.assign(scope, { mentions, amount });
  return linked;
}

/** What was known before a branch. Linking changes mentions in place, so `copies` holds the results as they were. */
type Earlier = Pick<Scope, "results" | "mentions"> & { copies: Scope["results"] };

/** A mention as it would be had the instructions `skipped` not run: a class is still that class, and nothing has moved. */
function rewound(mention: Mention, scope: Scope, before: Earlier, skipped: unknown): Mention {
  const { selector, filter } = mention;
  const kind = kindOf(selector) === "result" ? (pick(selector, ["of"]) as string) : undefined;
  if (kind !== undefined && (!before.results.has(kind) || before.results.get(kind) !== scope.results.get(kind))) {
    const what = pick(ownParts(skipped, (part) => kindOf(part) === kind).at(-1), ["what"]) as Selector | undefined;
    return what && kindOf(what) === "all"
      ? { ...mention, selector: again(what), zone: filter?.zone ?? "battlefield" }
      : { ...mention, selector: undefined };
  }
  const earlier = selector && before.mentions.findLast((other) => same(other.selector, selector));
  if (earlier) return { ...mention, zone: earlier.zone };
  return kindOf(selector) === "targeted" ? { ...mention, zone: filter?.zone ?? "battlefield" } : mention;
}

/** In "you lose life equal to N if …. Otherwise, they lose that much", no life was lost to measure: it is N. */
function amountSkipped(amount: Quantity | undefined, skipped: unknown): Quantity | undefined {
  const kind = pick(amount, kindOf(amount) === "size" ? ["of", "of"] : ["of"]);
  const source = kind === undefined ? undefined : ownParts(skipped, (part) => kindOf(part) === kind).at(-1);
  return source ? again(pick(source, ["amount"]) as Quantity | undefined) : amount;
}

/** Links a part that does not follow from the instructions `skipped`: it may not use what they did. */
function without<T>(scope: Scope, before: Earlier, skipped: unknown, link: () => T): T {
  const { results } = scope;
  const linked = apart(scope, () => {
    // Cards that were not drawn are nothing for "it" to mean.
    const isUndrawn = ({ selector }: Mention) =>
      same(selector, { kind: "result", of: "draw" }) && !before.results.has("draw");
    scope.mentions = scope.mentions
      .filter((mention) => !isUndrawn(mention))
      .filter(({ selector }) => selector !== "rest" || !says(skipped, "rest"))
      .map((mention) => rewound(mention, scope, before, skipped));
    scope.results = new Map(before.copies);
    scope.amount = amountSkipped(scope.amount, skipped);
    return link();
  });
  scope.results = results;
  return linked;
}

/** "If there are three or more oil counters on ~, remove those counters". */
function withCountersTested(effects: Tree[], condition: unknown): Tree[] {
  const tested = pick(condition, ["value"]) as Tree | undefined;
  if (kindOf(tested) !== "counters" || !tested?.counter || effects[0]?.kind !== "thoseCounters") return effects;
  return [{ kind: "removeCounters", counter: tested.counter, from: again(tested.on) }, ...effects.slice(1)];
}

export function linkIf(scope: Scope, { instead, ...surface }: Tree): Effect {
  const linked: Tree = { kind: "if" };
  const declared = scope.declared.size;
  const { amount } = scope;
  const before = {
    results: new Map(scope.results),
    copies: new Map([...scope.results].map(([kind, mention]) => [kind, mention && { ...mention }])),
    mentions: scope.mentions.map((mention) => ({ ...mention })),
  };
  if (says(surface.condition, "excess")) scope.amount = { kind: "resultAmount", of: "excess" };
  for (const key of inTextOrder(surface)) {
    scope.clause++;
    const link = () =>
      key === "condition"
        ? linkPart(scope, surface[key], { key })
        : linkEffects(scope, withCountersTested(surface[key] as Tree[], linked.condition));
    // A condition is tested first even where it is written last, and one branch does not follow the other.
    const skipped = linked.effects ?? linked.otherwise;
    // "If a land was destroyed this way, … Otherwise, its controller" is about the target, destroyed or not.
    if (key === "otherwise" && says(linked.condition, "destroy"))
      scope.mentions = scope.mentions.filter(({ selector }) => !says(selector, "destroy"));
    linked[key] = skipped ? without(scope, before, skipped, link) : link();
    const measured = key === "condition" && pick(linked.condition, ["value"]);
    if (kindOf(measured) === "manaSpent") scope.amount = measured as Quantity;
  }
  const effect = linked as If;
  // "That much" under a later "if" is not what this one may have done.
  if (scope.amount !== amount && effect.condition.kind === "compare") scope.amount = undefined;
  // A closing "if" on a delayed instruction may be meant for now or for then.
  if (Object.keys(linked)[1] === "effects" && says(effect.effects, "delay")) refuse();
  if (instead) completeInstead(effect);
  if (says(effect, "thoseTokens") || says(effect, "thoseCounters")) refuse();
  if ((instead || Object.keys(linked)[1] === "condition") && says(effect.effects, "target")) {
    // Whether a later sentence about this target is under the condition too cannot be told.
    scope.forget(({ selector }) => {
      const [target] = ownParts(selector, (part) => kindOf(part) === "targeted");
      return Number(pick(target, ["id"])) >= declared;
    });
  }
  return effect;
}
