import type { Filter, Selector, ZoneName } from "../../card/index.ts";
import { same } from "../syntax/tree.ts";
import { type Reference, refuse } from "./surface.ts";

/** Something that the text has named, and that a later pronoun may mean. */
export interface Mention {
  /** Left out where a pronoun would mean it, but no selector can say so. */
  selector?: Selector;
  sort: "object" | "player" | "either";
  plural?: boolean;
  filter?: Filter;
  /** Where it is by now, if that is known. */
  zone?: ZoneName;
  /** The number of the clause of which it is the subject or an object. */
  argumentOf?: number;
  /** It was named in passing, so a bare pronoun does not mean it. */
  needsNoun?: boolean;
}

/** Where a reference stands. */
export interface Place {
  clause: number;
  /** Whether it is itself the subject or an object of that clause. */
  isArgument: boolean;
  isSubject: boolean;
  /** It is sacrificed, so it is not "any target". */
  isOwn: boolean;
  /** The zones in which the instruction could not use it. */
  notIn: readonly (ZoneName | undefined)[];
}

const MADE = ["createToken", "amass"].map((of) => ({ kind: "result", of }));

const isCalled = ({ filter }: Mention, noun: string) =>
  (filter?.types ?? filter?.allTypes)?.some((type) => type === noun);

function fitsNoun(mention: Mention, noun: string): boolean {
  const { selector, filter = {}, zone } = mention;
  if (selector === "self") return false;
  if (noun === "spell" || noun === "ability") return zone === "stack";
  if (noun === "card") return (zone !== "battlefield" || filter.zone !== undefined) && !filter.token;
  if (/^\p{Lu}/u.test(noun)) return filter.subtypes?.includes(noun) === true;
  if (noun === "token") return filter.token === true;
  if (zone === "stack") return false;
  const types: string[] | undefined = filter.types ?? filter.allTypes;
  const wasPermanent =
    zone === undefined ||
    zone === "battlefield" ||
    (filter.subtypes !== undefined && !filter.zone && zone !== "library");
  return noun === "permanent" || (types ? types.includes(noun) : wasPermanent);
}

function fits(mention: Mention, { to, noun, possessive, controller }: Reference, place: Place): boolean {
  if (to === "recipient") return mention.sort === "either";
  if (to === "player") return mention.sort !== "object";
  if (mention.sort === "player" || Boolean(mention.plural) !== (to === "objects")) return false;
  if (place.isOwn && mention.sort === "either") return false;
  if (mention.needsNoun && (!noun || noun === "card")) return false;
  if (controller && mention.filter?.controller !== controller) return false;
  if (mention.zone && place.notIn.includes(mention.zone)) return false;
  // In "this creature deals 1 damage to it", "it" is something else.
  if (place.isArgument && !possessive && mention.argumentOf === place.clause) return false;
  return !noun || fitsNoun(mention, noun);
}

/** The latest mention that fits, unless another fits as well. */
export function antecedent(mentions: Mention[], reference: Reference, place: Place): Mention {
  const fitting = mentions.filter((mention) => fits(mention, reference, place));
  if (fitting.length === 0 && reference.to === "objects") {
    // One for each opponent is spoken of as several.
    const perOpponent = mentions.filter(
      (mention) => mention.filter?.controller === "opponents" && mention.sort === "object",
    );
    return antecedent(perOpponent, { ...reference, to: "object" }, place);
  }
  const [latest = refuse(), ...earlier] = fitting.reverse();
  if (latest.sort === "either" && (reference.to === "player" || reference.noun)) refuse();
  if (latest.sort !== "object") return latest;

  const rival = earlier.find((mention) => !mention.needsNoun && !same(mention.selector, latest.selector));
  const sideBySide = latest.argumentOf !== undefined && rival?.argumentOf === latest.argumentOf;
  if (sideBySide && latest.argumentOf === 0 && latest.selector === "eventOther" && rival) {
    // Of a trigger's two objects, "it deals" goes on about the first, and "that creature" is the one that was called so.
    const { noun } = reference;
    if (!noun && place.isSubject && rival.selector === "self") return rival;
    if (noun && isCalled(latest, noun) && !isCalled(rival, noun)) return latest;
  }
  if (sideBySide && rival?.zone !== "stack" && (rival?.selector !== "self" || latest.selector === "eventOther"))
    refuse();
  if (rival && reference.noun === "creature" && MADE.some((made) => same(latest.selector, made))) refuse();
  // In "that Archer deals damage to that creature's controller", only one of the two was called a creature.
  const isRenamed = latest.selector === "eventSubject" && rival?.selector === "eventOther" && reference.noun;
  if (isRenamed && isCalled(rival, isRenamed) && !isCalled(latest, isRenamed) && latest.filter?.subtypes) return rival;
  return latest;
}
