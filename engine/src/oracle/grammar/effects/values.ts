import { BASIC_LAND_TYPES, type Effect, type Quantity } from "../../../card/index.ts";
import { OF_YOUR_CHOICE } from "../../link/surface.ts";
import { says } from "../../syntax/tree.ts";
import { list, phrase, type Rules, synonym } from "../rules.ts";
import { whereX } from "./amounts.ts";

/** Where X can't be written out at each use, it is worked out first. Its definition then can't speak of the clause. */
const definedFirst = {
  read: ({ value, x }: { value: Effect[]; x: Quantity }) =>
    says(x, "target") || (says(x, "reference") && says(value, "target")) || !/"x"|\{X\}/.test(JSON.stringify(value))
      ? undefined
      : [{ kind: "defineX", value: x }, ...value],
  write: ([first, ...value]: Effect[]) =>
    first?.kind === "defineX" && value.length > 0 ? [{ value, x: first.value }] : [],
};

/** Choosing among colours or types, and defining X. */
export const values: Rules = {
  valueChoice: [
    phrase("{among:cardTypeOptions}", { value: "cardType" }),
    phrase("{among:colorOptions}", { value: "color" }),
  ],
  cardTypeOptions: [list("type", "or", { min: 2 })],
  colorOptions: [list("color", "or", { min: 2 })],
  qualifier: [
    synonym("of the (color<chosen=color>|creature type<chosen=creatureType>) of your choice", OF_YOUR_CHOICE),
    synonym("with a basic land type", { subtypes: [...BASIC_LAND_TYPES] }),
  ],
  body: [phrase("{value:definedClauses}, where X is {x:quantity}", undefined, definedFirst)],
  sentence: [synonym("{value:clauses}. X is {x:quantity}", undefined, whereX)],
  definedClauses: [phrase("{clauses}"), phrase("{0:unless}")],
};
