import * as z from "zod";
import type { Ability } from "./ability.ts";
import type { Face } from "./card.ts";
import type { Condition } from "./condition.ts";
import { DESIGNATIONS } from "./designation.ts";
import type { Effect } from "./effect.ts";
import type { Filter } from "./filter.ts";
import type { Quantity } from "./quantity.ts";
import type { Selector } from "./selector.ts";
import { CARD_TYPES, COLORS, STEPS, SUPERTYPES, ZONES } from "./vocabulary.ts";

/** The parts of a card that nest inside one another. Naming them lets schemas, and their types, be recursive. */
interface Parts {
  ability: Ability;
  condition: Condition;
  effect: Effect;
  face: Face;
  filter: Filter;
  quantity: Quantity;
  selector: Selector;
}

interface PartInternals<Name extends keyof Parts> extends z.core.$ZodTypeInternals {
  output: Parts[Name];
  input: Parts[Name];
}

export interface Part<Name extends keyof Parts> extends z.core.$ZodType {
  _zod: PartInternals<Name>;
}

const schemas = new Map<keyof Parts, z.ZodType>();

/** Gives a part its schema. The name is also the part's id in the published JSON Schema. */
export function definePart<Schema extends z.ZodType>(name: keyof Parts, schema: Schema): Schema {
  schemas.set(name, schema.meta({ id: name }));
  return schema;
}

function part<Name extends keyof Parts>(name: Name): Part<Name> {
  return z.lazy(() => schemas.get(name) as z.ZodType) as unknown as Part<Name>;
}

export const ability = part("ability");
export const condition = part("condition");
export const effect = part("effect");
export const face = part("face");
export const filter = part("filter");
export const quantity = part("quantity");
export const selector = part("selector");

export const optional = z.optional;

/** Present and true, or left out: a definition has one way to say each thing. */
export const flag = z.optional(z.literal(true));

export const list = <Item extends z.core.SomeType>(item: Item) => z.array(item).min(1);

export const effects = list(effect);
export const color = z.enum(COLORS);
export const cardType = z.enum(CARD_TYPES);
export const supertype = z.enum(SUPERTYPES);
export const subtype = z.string().min(1);
export const designation = z.enum(DESIGNATIONS);
export const zone = z.enum(ZONES);
export const step = z.enum(STEPS);

/** `"+1/+1"`, `"loyalty"`, `"poison"`, `"energy"` and so on. */
export const counter = z.string().min(1);

export const withCounters = optional(z.strictObject({ counter, amount: quantity }));

/** Who carries out an instruction. */
export const who = optional(selector);

export const manaSymbols = z
  .string()
  .regex(
    /^(\{(\d{1,7}|[WUBRGCXS]|[WUBRGC2]\/[WUBRG]|[WUBRG](\/[WUBRG])?\/P)\})+$/,
    "expected mana symbols, such as {1}{R}",
  );

export const node = <Kind extends string, Shape extends z.core.$ZodLooseShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

/** The member of a union that has this `kind`. */
export type Of<Union, Kind extends string> = Extract<Union, { kind: Kind }>;
