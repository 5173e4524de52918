import type { Filter, Quantity, Selector, ZoneName } from "../../card/index.ts";
import { kindOf, rewrite } from "../syntax/tree.ts";

/** What the grammar leaves in a definition for linking to replace. None of it is in the card schema. */

export type Reference = {
  kind: "reference";
  to: "object" | "objects" | "player" | "recipient";
  /** The noun after "that" or "those". A bare pronoun has none. */
  noun?: string;
  /** Tells two apart: "the creature you control". */
  controller?: Selector;
  /** "Its" or "their", which may point to the subject of its own clause. */
  possessive?: true;
  /** In the definition of X, which is written after the rest of its clause. */
  late?: true;
};

export const reference = (to: Reference["to"], more?: Partial<Reference>): Selector =>
  ({ kind: "reference", to, ...more }) as unknown as Selector;

export const IT = reference("object");
export const THEM = reference("objects");
export const THAT_PLAYER = reference("player");

/** Stands for a subject that several verbs share, at each verb after the first. */
export const SAME_SUBJECT = { kind: "sameSubject" };

export const THAT_MUCH = { kind: "thatMuch" } as unknown as Quantity;

/** "This card from your graveyard", which also says where the ability works. */
export const selfIn = (zone?: ZoneName): Selector => ({ kind: "selfIn", ...(zone && { zone }) }) as unknown as Selector;

/** The zone of a filter that has `among`: wherever those objects are. */
export const THEIR_ZONE = "theirZone" as ZoneName;

/** Thrown when a reading has no sound meaning. It is no `Error`, as it is common and needs no stack trace. */
export const UNSOUND = Symbol("unsound");

export function refuse(): never {
  throw UNSOUND;
}

/** Between the two sides of the comparison that was last made. */
export const DIFFERENCE = { kind: "theDifference" } as unknown as Quantity;
/** On a filter whose `chosen` value is chosen just before the instruction. */
export const OF_YOUR_CHOICE = { ofYourChoice: true } as unknown as Filter;
/** In abilities that an object grants to itself, their granter is their own source. */
export const asOwn = <Part>(part: Part): Part =>
  rewrite(part, (inner, key) =>
    key === "abilities" ? rewrite(inner, (named) => (kindOf(named) === "granter" ? "self" : undefined)) : undefined,
  );
