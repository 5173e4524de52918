import type { Effect, Of, Selector } from "../../card/index.ts";
import { isTree, kindOf, ownParts, pick, rewrite, same, says } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import { apart } from "./branches.ts";
import { linkInstruction } from "./clauses.ts";
import { linkEffects } from "./effects.ts";
import { mentionOf } from "./mentions.ts";
import { linkPart } from "./parts.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

/** Stands for the member in hand until it is known that `"each"` can say it. */
const MEMBER = { kind: "member" } as unknown as Selector;

/** An instruction's own `who` takes the place of the member in hand. */
function losesMember(part: unknown): boolean {
  if (!isTree(part) || part.who === undefined || same(part.who, MEMBER)) return false;
  const { who: _, ...rest } = part;
  return (
    says(part.kind === "unless" ? part.cost : rest, "member") ||
    (part.kind === "unless" && says(part.effects, "choose"))
  );
}

/** "For each of them, create a token that's a copy of it" is one creation, as all of the tokens enter together. */
function asOneCreation({ of, effects: [only, another], ...others }: Of<Effect, "forEach">): Effect | undefined {
  if (only?.kind !== "createToken" || another || only.who || "only" in others || kindOf(only.copyOf) !== "reference")
    return undefined;
  const { copyOf: _, ...rest } = only;
  return says(rest, "reference") ? undefined : { copyOf: of, ...rest };
}

/** "Each creature exiled this way". What a cost took is in a graveyard or beyond. */
function actedOn(scope: Scope, of: Selector): Mention {
  if (typeof of === "string" || of.kind !== "those" || kindOf(of.of) !== "result") refuse();
  const zone = scope.results.get(pick(of.of, ["of"]) as string)?.zone ?? "graveyard";
  return { sort: "object", filter: of.filter, zone };
}

export function linkForEach(scope: Scope, surface: Of<Effect, "forEach">): Effect {
  const creation = asOneCreation(surface);
  if (creation) return linkInstruction(scope, creation);
  scope.clause++;
  const of = linkPart(scope, surface.of, { key: "of", isArgument: true }) as Selector;
  const group = mentionOf(of) ?? scope.mentions.findLast(({ selector }) => same(selector, of)) ?? actedOn(scope, of);
  const results = new Map(scope.results);
  const effects = apart(scope, () => {
    scope.mentions.push({ ...group, selector: MEMBER, plural: false, argumentOf: undefined });
    return linkEffects(scope, surface.effects);
  });
  // Each round overwrites the results of the one before.
  scope.results = results;
  if (says(effects, "result") || says(effects, "choose") || says(effects, "createToken")) scope.forget(() => true);
  const isTaken = says(effects, "each") && ownParts(effects, (part) => isTree(part) && "who" in part).length === 0;
  // Once a round has made results of its own, no words tell its member from them.
  const isLost =
    group.sort === "object" &&
    says(effects, "result") &&
    ownParts(effects, (part) => kindOf(part) === "controllerOf").length > 1;
  if (isTaken || isLost || says(effects, "target") || ownParts(effects, losesMember).length > 0) refuse();
  return { ...surface, of, effects: rewrite(effects, (part) => (kindOf(part) === "member" ? "each" : undefined)) };
}
