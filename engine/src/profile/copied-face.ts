import type { Ability } from "../card/ability.ts";
import type { Face } from "../card/card.ts";
import type { CopyException } from "../card/copy.ts";
import type { Modification } from "../card/modification.ts";
import type { Of } from "../card/node.ts";
import { COLORS } from "../card/vocabulary.ts";
import { typeBits, wordsOf } from "./bits.ts";
import { parseMana } from "./mana-cost.ts";
import { once } from "./once.ts";
import { familyOf } from "./subtype-family.ts";

/** An exception whose numbers have been worked out. */
export type FixedException =
  | Exclude<CopyException, { kind: "setStats" | "thisAbility" | "ownName" | "withCounters" }>
  | { kind: "name"; name: string }
  | { kind: "setStats"; power: number; toughness: number };

const joined = <Word>(old: readonly Word[] = [], added: readonly Word[] = []) => [...new Set([...old, ...added])];

/** A list field of a face is left out when it is empty. */
function withList<Field extends "supertypes" | "subtypes" | "abilities">(
  face: Face,
  field: Field,
  items: NonNullable<Face[Field]>,
): Face {
  const changed = { ...face, [field]: items };
  if (items.length === 0) delete changed[field];
  return changed;
}

/** CR 707.9d: an ability that defines what the exception sets is not copied. */
function withoutDefining(face: Face, kind: Modification["kind"]): Face {
  const defines = (ability: Ability) =>
    (ability.kind === "static" && ability.defining && ability.modifications.some((change) => change.kind === kind)) ||
    (kind === "colors" && ability.kind === "keyword" && ability.keyword === "devoid");
  return withList(
    face,
    "abilities",
    (face.abilities ?? []).filter((ability) => !defines(ability)),
  );
}

const colorsOfFace = (face: Face) => face.colors ?? wordsOf(parseMana(face.manaCost).colors, COLORS);

function retyped(face: Face, { types, subtypes, supertypes, replace }: Of<CopyException, "types">): Face {
  const setsTypes = replace === "types" || replace === "both";
  const lostTypes = setsTypes ? typeBits(face.types) & ~typeBits(types) : 0;
  const setsSubtypes = replace === "subtypes" || replace === "both";
  const lost = (setsSubtypes ? (subtypes ?? []) : []).reduce(
    (families, subtype) => families | familyOf(subtype),
    lostTypes,
  );
  const kept = face.subtypes?.filter((subtype) => (familyOf(subtype) & lost) === 0);
  const typed = { ...face, types: joined(setsTypes ? [] : face.types, types) };
  return withList(
    withList(typed, "subtypes", joined(kept, subtypes)),
    "supertypes",
    joined(face.supertypes, supertypes),
  );
}

function excepted(face: Face, change: FixedException): Face {
  switch (change.kind) {
    case "types":
      return retyped(face, change);
    case "colors":
      return {
        ...withoutDefining(face, "colors"),
        colors: joined(change.add ? colorsOfFace(face) : [], change.colors),
      };
    case "gain":
      return { ...face, abilities: [...(face.abilities ?? []), ...change.abilities] };
    case "setStats":
      return { ...withoutDefining(face, "setStats"), power: change.power, toughness: change.toughness };
    case "name":
      return { ...face, name: change.name };
    case "notLegendary":
      return withList(
        face,
        "supertypes",
        (face.supertypes ?? []).filter((supertype) => supertype !== "legendary"),
      );
    case "noManaCost": {
      const { manaCost: _, ...costless } = face;
      return { ...costless, colors: colorsOfFace(face) };
    }
  }
}

const variantsOf = once((_face: Face) => new Map<string, Face>());

/** The same object for the same exceptions, so that equal copies share a profile. */
export function faceWith(face: Face, exceptions: readonly FixedException[]): Face {
  if (exceptions.length === 0) return face;
  const [variants, key] = [variantsOf(face), JSON.stringify(exceptions)];
  const variant = variants.get(key) ?? exceptions.reduce(excepted, face);
  variants.set(key, variant);
  return variant;
}
