import type { Ability, Effect, Of, Selector } from "../../card/index.ts";
import { isTree, kindOf, ownParts, pick, rewrite, same, says, type Tree } from "../syntax/tree.ts";
import { refuse } from "./surface.ts";

/** Words that reach further than their own sentence. */

function withLast(effect: Tree, more: Tree): Tree {
  const effects = effect.effects as Tree[];
  const last = effects.at(-1);
  const isOpen = last?.kind === "if" && !last.otherwise;
  return { ...effect, effects: isOpen ? effects.with(-1, withLast(last, more)) : [...effects, more] };
}

/** The instruction with one more at the end of its closing delayed ability, if it has one. */
function intoDelay(effect: Tree | undefined, more: Tree): Tree | undefined {
  if (effect?.kind !== "delay" && effect?.kind !== "if") return undefined;
  const effects = effect.effects as Tree[];
  if (effect.kind === "delay") return withLast(effect, more);
  const last = intoDelay(effects.at(-1), more);
  return last && { ...effect, effects: effects.with(-1, last) };
}

/** In "If …, search their library …. Then that player shuffles", there is no shuffle without the search. */
function intoSearch(effect: Tree | undefined, more: Tree): Tree | undefined {
  const searches =
    effect?.kind === "if" && !effect.otherwise && says(effect.effects, "search") && !says(effect, "shuffle");
  return searches && more.kind === "shuffle" && more.who !== undefined ? withLast(effect, more) : undefined;
}

/** In "Return it at the beginning of your next upkeep. It gains haste", the second sentence waits too. */
export function withDelayedTails(written: Tree[]): Tree[] {
  const effects: Tree[] = [];
  for (const effect of written) {
    const goesOn = (effect.kind === "modify" || effect.kind === "move") && kindOf(effect.what) === "reference";
    // In "Whenever you attack this turn, create a token. Sacrifice it at …", there is no token until then.
    const disposes =
      effect.kind === "delay" &&
      kindOf(pick(effect, ["effects", "0", "what"])) === "reference" &&
      says(effects.at(-1), "createToken");
    const longer = goesOn || disposes ? intoDelay(effects.at(-1), effect) : intoSearch(effects.at(-1), effect);
    // "That creature is a Zombie" would have to hold as it enters (CR 611.2e).
    if (longer && says(effect, "types")) refuse();
    if (longer) effects.pop();
    effects.push(longer || effect);
  }
  return effects;
}

/** In "If it's a creature, A. If it's a land, B. Otherwise, C", C is for what is neither. */
export function otherwiseOfBoth(effect: Effect, before: Effect | undefined): Effect {
  if (effect.kind !== "if" || !effect.otherwise || before?.kind !== "if" || before.condition.kind !== "is")
    return effect;
  if (effect.otherwise[0]?.kind === "if" || !same(before.condition.what, pick(effect, ["condition", "what"])))
    return effect;
  const condition = { kind: "not", condition: before.condition } as const;
  return { ...effect, otherwise: [{ kind: "if", condition, effects: effect.otherwise }] };
}

/** In "target spell or permanent an opponent controls", the last words are about the spell too. */
export function qualifiesBoth(target: Of<Selector, "target">): Of<Selector, "target"> {
  const { filter, orFilter } = target;
  if (!orFilter || orFilter.zone || !same(filter, { zone: "stack" })) return target;
  const { types: _, notTypes: __, ...qualifiers } = orFilter;
  return { ...target, filter: { ...filter, ...qualifiers } };
}

const isAnotherCreature = (part: unknown) => isTree(part) && part.other === true && same(part.types, ["creature"]);

/** Beside "enchanted creature", "another creature" is other than that one, and not other than the source. */
export function otherThanHost(ability: Ability): Ability {
  const others = says(ability, "attached") ? ownParts(ability, isAnotherCreature) : [];
  if (others.length === 0) return ability;
  // It might be other than the event's second creature.
  if (pick(ability, ["events", "0", "other", "filter"])) refuse();
  return rewrite(ability, (part) => {
    if (!others.includes(part)) return undefined;
    const { other: _, ...filter } = part as Tree;
    return filter.except ? refuse() : { ...filter, except: "attached" };
  });
}
