export * from "./card/index.ts";
export { cardJsonSchema, validateCard } from "./card/validate.ts";
export { fromZodError, InputError, type InputLocation, locating, parseInput, parseJson } from "./errors.ts";
export * from "./library/index.ts";
export * from "./oracle/index.ts";
