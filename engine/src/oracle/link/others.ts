import type { Filter, Selector } from "../../card/index.ts";
import { kindOf, same } from "../syntax/tree.ts";
import type { Mention } from "./antecedents.ts";
import type { Scope } from "./scope.ts";
import { refuse } from "./surface.ts";

/** What "other" and "another" leave out. */

/** "Each creature and each other planeswalker" does not mean the planeswalkers that are not creatures. */
const isOtherClass = ({ selector, filter }: Mention, { types }: Filter) =>
  kindOf(selector) === "all" && types !== undefined && filter?.types?.every((type) => !types.includes(type));

/** "Other" means other than what was last named, which need not be the source. */
export function linkOther(scope: Scope, filter: Filter): Filter {
  const zone = filter.zone ?? "battlefield";
  const mayBeThere = (mention: Mention) => zone === "graveyard" || (mention.zone ?? "battlefield") === zone;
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
