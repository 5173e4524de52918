import { CREATURE_TYPES, type Face, type Filter, type Selector } from "../../card/index.ts";
import { hasPart, isTree, kindOf, same, says } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

/** What "other" and "another" leave out. */

/** After "a land enters", "another creature" is not other than the land, which was never taken for one. */
function isOtherClass({ selector, filter = {} }: Mention, { types }: Filter): boolean {
  if (types === undefined) return false;
  if (selector === "attached") return !types.includes("creature");
  if (selector !== "eventSubject" && kindOf(selector) !== "all") return false;
  if (filter.types) return filter.types.every((type) => !types.includes(type));
  const isNoCreature = filter.commander || filter.subtypes?.every((subtype) => !CREATURE_TYPES.includes(subtype));
  return same(types, ["creature"]) && isNoCreature === true;
}

/** "Other" means other than what was last named, which need not be the source. */
export function linkOther(scope: Scope, filter: Filter): Filter {
  const zone = filter.zone ?? "battlefield";
  // What a spell set out to destroy may have survived.
  const mayBeThere = (mention: Mention) =>
    zone === "graveyard" ||
    (mention.zone ?? "battlefield") === zone ||
    (scope.selfZone === "stack" && !filter.zone && kindOf(mention.selector) === "targeted" && !mention.filter?.zone);
  const last = scope.mentions.findLast(
    (mention) =>
      mention.sort !== "player" && !mention.needsNoun && mayBeThere(mention) && !isOtherClass(mention, filter),
  );
  if (!last || last.selector === "self") return filter;
  // After "another creature", a second "other" may mean other than either.
  if (last.filter?.other) return last.plural || last.zone === "graveyard" ? filter : refuse();
  const { other: _, ...rest } = filter;
  return last.selector && !rest.except ? { ...rest, except: last.selector } : refuse();
}

/** In "Skeletons and other Zombies", leaving out the first class would change nothing: "other" leaves out the source. */
export function otherThanSource(part: Selector, _: number, parts: readonly Selector[]): Selector {
  if (typeof part === "string" || part.kind !== "all") return part;
  const { except, ...filter } = part.filter;
  const isSibling = except && kindOf(except) === "all" && parts.some((sibling) => same(sibling, except));
  return isSibling ? { ...part, filter: { ...filter, other: true } } : part;
}

/** In "whenever a Mountain enters, if you control five other Mountains", they are other than the one that entered. */
export function otherThanSubject(scope: Scope, filter: Filter): Filter {
  const subject = scope.mentions.find(({ selector }) => selector === "eventSubject")?.filter;
  if (!subject || subject.other || !same(subject.types, filter.types) || !same(subject.subtypes, filter.subtypes))
    return filter;
  const { other: _, ...rest } = filter;
  return rest.except ? refuse() : { ...rest, except: "eventSubject" };
}

/** A spell is no permanent and an Aura is no creature, so there "other than the source" was not what was meant. */
export function hasIdleOther({ abilities = [], types, subtypes }: Face): boolean {
  const isAura = subtypes?.includes("Aura") && !types.includes("creature");
  return abilities.some(
    (ability) =>
      ((ability.kind === "spell" && says(ability, "target")) || (isAura && ability.kind === "static")) &&
      hasPart(
        ability,
        (part) => isTree(part) && part.other === true && !part.zone && (!isAura || same(part.types, ["creature"])),
      ),
  );
}
